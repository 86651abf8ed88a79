#pragma once

#include <unistd.h>

#include "student.hpp"

namespace plab {

/// What a real browser makes of a file, once its scripts have run. It can look up no host.
inline std::string browsed(const fs::path& file) {
  const TemporaryFolder profile;
  Command browser{{"chromium", "--headless", "--disable-gpu", "--no-first-run",
                   "--disable-background-networking", "--disable-component-update",
                   "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND",
                   "--allow-file-access-from-files", "--window-size=1280,900",
                   "--virtual-time-budget=600000", "--user-data-dir=" + profile.path().string(),
                   "--dump-dom"}};
  if (geteuid() == 0) browser.arguments.emplace_back("--no-sandbox");
  browser.arguments.push_back("file://" + file.string());
  return run_in(profile.path(), browser).out;
}

/// Opens each page of a folder in turn, and gathers what `check` says of it. That is the body of an
/// asynchronous JavaScript function of the page's `view`, which calls `say(text)` and `wait()`.
inline std::string inspected(const fs::path& folder, const Strings& pages,
                             const std::string& check) {
  write_file(folder / "inspector.html",
             R"(<pre id="said"></pre><iframe width="1280" height="720"></iframe><script>
const frame = document.querySelector('iframe');
const wait = () => new Promise(done => setTimeout(done, 1000));
(async () => {
  for (const page of )" +
                 Json(pages).dump() + R"() {
    const say = text => said.textContent += `${page}: ${text}\n`;
    await new Promise(done => { frame.onload = done; frame.src = page; });
    const view = frame.contentWindow;
    try { )" + check +
                 R"( } catch (error) { say(error); }
  }
  said.textContent += 'The end.';
})();
</script>)");
  const std::string page = browsed(folder / "inspector.html");
  fs::remove(folder / "inspector.html");
  const std::size_t start = page.find('>', page.find("<pre")) + 1;
  return page.substr(start, page.find("</pre>") - start);
}

}  // namespace plab
