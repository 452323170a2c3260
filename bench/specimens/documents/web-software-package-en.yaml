locale: en_US
form: html
fields:
  package_name: {type: text, description: '', value: tidewatch, also: {library: name of the project shown, name: ''}}
  version: {type: text, description: Latest stable version, value: 3.8.1, also: {current_release: '', latestVersion: not a pre-release}}
  summary: {type: text, description: One-line description, value: Debounced file watching for asyncio programs, also: {tagline: '', about: ''}}
  release_date: {type: date, description: Of the latest stable version, value: '2027-01-26', also: {last_published: when the current version came out, updated: ''}}
  license: {type: text, description: '', value: Apache-2.0, also: {licence_id: terms it is distributed under, spdx: ''}}
  maintainers: {type: text, cardinality: many, description: User names, value: [okestrel, wen-harrow], also: {owners: accounts that can publish, maintainer_handles: ''}}
  requires_python: {type: text, description: '', value: '>=3.10', also: {python_version: supported interpreter range, runtime_constraint: ''}}
  weekly_downloads: {type: integer, description: '', value: 418902, also: {installs_last_week: '', downloads_7d: ''}}
  package_size: {type: text, description: Of the current release, value: 84.2 kB, also: {download_size: '', size: ''}}
  repository: {type: text, description: '', value: code.example/okestrel/tidewatch, also: {source_url: where the code lives, repo: ''}}
  author_email: {type: email, description: '', value: null, also: {maintainer_contact: '', contact_email: address of the package's author}}
document: |2
  <html><head><title>Package Harbor</title></head><body>
  <div class="banner">Maintenance on Feb 14, 2027. <a href="/d">Donate</a></div>
  <nav><a href="/">Package Harbor</a> <a href="/h">Help</a> <a href="/l">Log in</a></nav>
  <h1>tidewatch <span>3.8.1</span></h1><p>Debounced file watching for asyncio programs</p><code>harbor add tidewatch</code>
  <ul class="tabs"><li>Readme</li><li>2 Dependencies</li><li>317 Dependents</li><li>44 Versions</li></ul>
  <main><h2>Usage</h2><pre>async for change in watch("src", quiet_ms=200):
      rebuild(change.path)</pre><p>Still on Python 3.8? Pin 2.9.4. The bundled glob matcher by Ansa Rooke is MIT licensed.</p>
  <h2>History</h2><table><tr><td>4.0.0b2 (pre-release)</td><td>Feb 2, 2027</td><td>91.0 kB</td></tr><tr><td>3.8.1 (latest)</td><td>Jan 26, 2027</td><td>84.2 kB</td></tr><tr><td>3.8.0</td><td>Dec 9, 2026</td><td>83.9 kB</td></tr></table></main>
  <aside><h4>Repository</h4><p><a href="https://code.example/okestrel/tidewatch">code.example/okestrel/tidewatch</a></p><h4>Homepage</h4><p>tidewatch.example</p>
  <h4>Downloads</h4><p>61,377 yesterday<br>418,902 last week<br>1,730,215 last month</p>
  <h4>License</h4><p>Apache-2.0</p><h4>Requires</h4><p>Python &gt;=3.10<br>loopkit &gt;=1.4</p>
  <h4>Maintainers</h4><ul><li><a href="/u1">okestrel</a></li><li><a href="/u2">wen-harrow</a></li></ul>
  <h4>Similar</h4><p><a href="/p">pollcat</a> 0.12.0, BSD-3-Clause, 22,140 a week</p></aside>
  <footer>Report abuse: security@harbor.example · Site version 27.2.0 · A fictitious registry</footer></body></html>
