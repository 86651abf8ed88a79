# Marp's settings, for `./plab slides`. Nothing here may need the network.
themeSet: theme.css
allowLocalFiles: true
html: true # For columns and clips.
options:
  math: mathjax
  emoji:
    shortcode: false
    unicode: false
  markdown:
    breaks: false
lang: en
