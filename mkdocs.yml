site_name: Tanchiki
site_description: Learn to make a game in Python. Thirteen stages, one tank arcade game.
# Under a sub-path, set SITE_URL to the whole address. Only the 404 page needs it.
site_url: !ENV [SITE_URL, null]
copyright: The code, words, art and sound are free to use under the MIT licence.

# The lessons, notebooks, reference and menu come from course/authoring/site/.
hooks: [course/authoring/site/hooks.py]
watch: [lessons, notebooks, game]

theme:
  name: material
  custom_dir: course/authoring/site/theme
  variant: classic # For Zensical, which then looks like Material.
  font: false # Otherwise every page asks Google for one.
  logo: img/home-icon.png
  favicon: img/home-icon.png
  features:
    - content.code.copy
    - navigation.footer
    - navigation.prune
    - navigation.tabs
    - search.highlight
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to the dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to the light theme }

extra:
  generator: false
extra_css: [assets/site.css, assets/home.css]

markdown_extensions:
  - admonition
  - course.authoring.site.line_breaks:LineBreaks
  - attr_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 2 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

plugins:
  search:
    separator: '[\s\-,:!=\[\]()"`/]+|\.(?!\d)'
  mkdocstrings:
    handlers:
      python:
        paths: [.]
        options:
          docstring_style: null
          filters: ["!^_"]
          group_by_category: false
          members_order: source
          separate_signature: false
          show_if_no_docstring: true
          show_labels: false
          show_root_toc_entry: false
          show_signature_annotations: true
          show_source: false
          show_symbol_type_heading: true

validation:
  absolute_links: warn
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
