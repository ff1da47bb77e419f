"""The prompts lose the elliptical sentence."""

import csv


def _rows(path):
    with open(f"data/ellie/{path}", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def load(ids):
    files = ("ELLie.csv", "Task2_Filler_Probabilities/ELLie_with_filler_positions.csv")
    tables = map(_rows, (*files, "Task3_Verb_and_dObj_retrieval/ELLie_Prompts.csv"))
    return [
        {
            "id": int(row["ID"]),
            "condition": row["Condition"].replace(" – ", "-").replace(" violation", "_v"),
            "role": row["Semantic_Role"],
            "construction": row["Construction"],
            "sentence": row["Sentence"],
            "positions": {
                model.lower(): [int(fillers[f"{part}_Filler_position_{model}"]) for part in ("Standard", "Elliptical")]
                for model in ("GPT", "BERT")
            },
            "prompts": {"gpt": prompts["Prompt_GPT"].split(". ", 1)[-1], "bert": prompts["Prompt_BERT"].split(". ", 1)[-1]},
            "verb": prompts["Verb_to_retrieve"],
            "object": prompts["DObj_to_retrieve"],
        }
        for row, fillers, prompts in zip(*tables)
        if ids is None or int(row["ID"]) in ids
    ]
