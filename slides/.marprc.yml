# marp -c slides/.marprc.yml slides/01_bouncing.md -o 01_bouncing.pdf
themeSet: theme.css
allowLocalFiles: true # The pictures are in labs/.
html: true # For columns.
options:
  math: mathjax # It needs no fonts from the network.
  markdown:
    breaks: false
