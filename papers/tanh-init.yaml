format: 1
id: tanh-init
title: Robust Weight Initialization for Tanh Neural Networks with Fixed Point Analysis
authors: [Hyunwoo Lee, Hayoung Choi, Hyunju Kim]
year: 2025
venue: ICLR
arxiv: "2410.02242"
url: https://arxiv.org/abs/2410.02242
licence: not stated
files:
  - name: paper.tex
    url: https://raw.githubusercontent.com/PatrickHua/ResearchCodeBench/db3d16d94cfa6b6785bef6f1db0263edfe6f1d34/pset/Tanh-Init/paper2code_paper.tex
    sha256: 7230a0d8d961d67316f65a80cd895e397a3e0dd2be689e3d2c82aa1211950688
data:
  - name: Fashion-MNIST
    makers: Han Xiao, Kashif Rasul and Roland Vollgraf (Zalando Research, 2017)
    licence: MIT
    url: https://github.com/zalandoresearch/fashion-mnist
