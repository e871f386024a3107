# yaml-language-server: $schema=../node_modules/casefile/.build/schemas/site.schema.json
title: Case files
language: en
# author: Your name
# url: https://example.org/
