format: 1
title: Sundry Effects
author: The Casefile maintainers
summary: Trieste, in a high wind. A valuer and his porter are sent to list the contents of a dead man's flat, and begin to recognise them.
language: en-GB
warnings:
  - loss of memory
  - the loss of a parent
games:
  - catch-the-devil
seed: bora
extension: mdx
sample: true
