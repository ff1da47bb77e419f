# Model-labelled from the source.
from: https://github.com/suxrobGM/localize-dont-beautify/blob/3e5036384288c57cb8244e1e8de3c02d358acdbb/main.tex
some_rows: true
files:
  - [latex, source-localize/main.tex, tuned]
tables:
  - id: ["table1"]
    columns: ["Cost/image ($)"]
    rows:
      - ["FLUX.2 [pro] > fal-ai/flux-2-pro/edit", "0.045"]
      - ["Nano Banana 2 > fal-ai/nano-banana-2/edit", "0.080"]
      - ["Seedream 5.0 Lite > fal-ai/bytedance/seedream/v5/lite/edit", "0.035"]
  - id: ["table2"]
    may: ["n"]
    columns: ["Identity", "Loc.", "ΔEtgt", "Lat. (s)", "Cost ($)"]
    rows:
      - ["Facelift-style jaw–neck > FLUX.2 [pro] > Masked composite > ?8", "0.711 0.986 7.6 16 0.045"]
      - ["Chained: facelift → rhino. > GPT Image 2 > Masked composite > ?1", "0.841 0.984 9.5 - -"]
      - ["Rhinoplasty > Nano Banana Pro > Prompt only > ?7", "0.903 0.622 5.1 22 0.150"]
