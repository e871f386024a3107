format: 1
title: The Lamplighter
author: The Casefile maintainers
summary: To save money, Lesley Garbutt switched off a third of the street lamps in Cawsby. Somebody is putting them back on, one death at a time, and the workmanship is beautiful.
language: en-GB
warnings:
  - bereavement
  - mental illness
  - suicidal thoughts
games:
  - catch-me
  - catch-the-devil
seed: wick-7677
extension: mdx
sample: true
