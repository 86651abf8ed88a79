FROM debian:12
ENV LANG=C.UTF-8

# ./plab installs the rest, with sudo.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates gdb git sudo \
  && useradd --create-home --shell /bin/bash student \
  && echo 'student ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/student
