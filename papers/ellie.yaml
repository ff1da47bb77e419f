format: 1
id: ellie
title: "We Understand Elliptical Sentences, and Language Models Should Too: A New Dataset for Studying Ellipsis and its Interaction with Thematic Fit"
authors: [Davide Testa, Emmanuele Chersoni, Alessandro Lenci]
year: 2023
venue: ACL 2023
url: https://github.com/Caput97/ELLie-ellipsis_and_thematic_fit_with_LMs
licence: not stated; © 2023 Association for Computational Linguistics
files:
  - name: paper.pdf
    url: https://raw.githubusercontent.com/ZhangCurosr/zhangcursor-papers-acl-2023-001/ba402877e5be6fa453fb3925b5120abef3109fcb/2026-08-13/We-Understand-Elliptical-Sentences-and-Language-Models-Shoul_f9eb4a36/paper.pdf
    sha256: e231808d91e5184b7441c0680775ff60f825d937b8993ec90b8b14011451d8db
data:
  - name: ELLie
    makers: Davide Testa, Emmanuele Chersoni and Alessandro Lenci
    licence: not stated
    url: https://github.com/Caput97/ELLie-ellipsis_and_thematic_fit_with_LMs
  - name: bert-base-cased
    makers: Devlin, Chang, Lee and Toutanova (2019)
    licence: Apache-2.0
    url: https://huggingface.co/google-bert/bert-base-cased
  - name: distilgpt2
    makers: Hugging Face, from GPT-2 by Radford et al. (2019)
    licence: Apache-2.0
    url: https://huggingface.co/distilbert/distilgpt2
