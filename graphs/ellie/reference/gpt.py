"""distilgpt2. Each distinct prefix is worked out once, since sentences share their beginnings."""

import numpy as np
from layers import attend, mix, normalised, read_weights
from tokenizers import Tokenizer


class Gpt:
    def __init__(self):
        self.tokenizer = Tokenizer.from_file("data/distilgpt2/tokenizer.json")
        self._weights = read_weights("data/distilgpt2/model.safetensors")
        self._memory = {}

    def _dense(self, x, name):
        return x @ self._weights[f"transformer.{name}.weight"] + self._weights[f"transformer.{name}.bias"]

    def _norm(self, x, name):
        scaled = normalised(x, 1e-5) * self._weights[f"transformer.{name}.weight"]
        return scaled + self._weights[f"transformer.{name}.bias"]

    def _attended(self, layer, prefix, query):
        keys, values = np.stack([self._memory[layer, prefix[: end + 1]] for end in range(len(prefix))], axis=1)
        return mix(attend(query[None], keys), values)

    def logits_after(self, prefixes):
        """For each tuple of token ids that was not met before, the logits of the next token."""
        beginnings = dict.fromkeys(prefix[: end + 1] for prefix in prefixes for end in range(len(prefix)))
        new = [prefix for prefix in beginnings if (0, prefix) not in self._memory]
        words, places = self._weights["transformer.wte.weight"], self._weights["transformer.wpe.weight"]
        x = words[[prefix[-1] for prefix in new]] + places[[len(prefix) - 1 for prefix in new]]
        for layer in range(6):
            name = f"h.{layer}"
            parts = self._dense(self._norm(x, f"{name}.ln_1"), f"{name}.attn.c_attn").reshape(len(new), 3, -1)
            self._memory.update({(layer, prefix): part[1:] for prefix, part in zip(new, parts)})
            mixed = np.concatenate([self._attended(layer, prefix, part[0]) for prefix, part in zip(new, parts)])
            x = x + self._dense(mixed, f"{name}.attn.c_proj")
            inner = self._dense(self._norm(x, f"{name}.ln_2"), f"{name}.mlp.c_fc")
            inner *= 0.5 + 0.5 * np.tanh(0.7978845608 * (inner + 0.044715 * inner * inner * inner))
            x = x + self._dense(inner, f"{name}.mlp.c_proj")
        wanted = list(dict.fromkeys(prefixes))
        return dict(zip(wanted, self._norm(x[[new.index(prefix) for prefix in wanted]], "ln_f") @ words.T))
