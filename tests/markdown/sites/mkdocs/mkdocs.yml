site_name: Tin Crown
site_author: The Tin Crown authors
markdown_extensions:
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
nav:
  - Welcome: index.md
  - Play:
      - 'Turns': play/turns.md
      - play/arms and armour.md
