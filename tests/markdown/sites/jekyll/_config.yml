title: Fenlight
description: A game of lanterns and low water
theme: just-the-docs
defaults: &all
  - scope: {path: ""}
