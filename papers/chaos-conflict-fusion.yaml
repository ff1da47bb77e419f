format: 1
id: chaos-conflict-fusion
title: Robust Dempster-Shafer Evidence Fusion with Chaos-Conflict Measurement and Historical-Experience Weighting
authors: [Huiyu Li, Weibo Liu, Xinru Xu, Dongchen Gao, Meng Zhang, Junhua Hu]
year: 2026
arxiv: "2608.13108"
url: https://arxiv.org/abs/2608.13108
licence: Not stated in the text, which is a third party's Markdown conversion of the first version
files:
  - name: paper.md
    url: https://raw.githubusercontent.com/ZhangCurosr/zhangcursor-papers-arxiv-ai-002/c6632398f87e17e61a15a756787894d83472ff33/2026-08-14/Robust-Dempster-Shafer-Evidence-Fusion-with-Chaos-Conflict-M_07bb9549/full.md
    sha256: c0021d171ead7597070c0a2ccdb6b6fc47bbd2f760978cf064b2dc8e39b4a3b2
