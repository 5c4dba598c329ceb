site_name: Our card games
theme:
  name: material
  font: false
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
plugins:
  - search
  - cardlore:
      games: []  # Built-in games to include, such as [witch, sixty-six], or all.
