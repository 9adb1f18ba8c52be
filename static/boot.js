// Runs before Python: shows Home or the open game, follows the download, and explains a failure.
// The syntax is ES5, so that a browser that is too old can still say so and save the games.
(function () {
  "use strict";

  var STALLED_AFTER_SECONDS = 20;
  // The packed moves challenge, concede and lose.
  var ENDS_A_ROUND = /^([hox]|\(lose )/;

  var root = document.documentElement;
  var site = JSON.parse(byId("site").textContent);
  var language = chooseLanguage();
  var share = 0;
  var quietSeconds = 0;
  var watchdog = 0;
  var taps = [];
  var kept = null;
  var failure = null;
  var finished = false;
  var observers = [];
  var observe = window.MutationObserver && MutationObserver.prototype.observe;

  function byId(id) {
    return document.getElementById(id);
  }

  function remove(element) {
    if (element) element.parentNode.removeChild(element);
  }

  function drawn(name) {
    return byId(name + "-" + language).innerHTML;
  }

  function chooseLanguage() {
    var tags = [].slice.call(navigator.languages || [navigator.language]);
    try {
      tags.unshift(localStorage.getItem("terning:language"));
    } catch (blocked) {
      // The browser's own languages will do.
    }
    for (var i = 0; i < tags.length; i++) {
      var tag = String(tags[i]).toLowerCase().split("-")[0];
      if (site.languages.hasOwnProperty(tag)) return site.languages[tag];
    }
    return site.defaultLanguage;
  }

  // Import maps came with Safari 16.4, the oldest that Pyodide supports.
  function isModern() {
    var scripts = HTMLScriptElement;
    return window.WebAssembly && WebAssembly.Tag && scripts.supports && scripts.supports("importmap");
  }

  // Loading

  function showLoading() {
    root.lang = language;
    var notes = document.querySelectorAll(".boot-no-script");
    [].forEach.call(notes, remove);
    if (/^(#\/?)?$/.test(location.hash)) byId("app").innerHTML = drawn("home");
    else if (isModern()) showKeptPage();
    document.body.insertAdjacentHTML("beforeend", drawn("loading"));
    showProgress();
    if (failure) showFailure();
  }

  function showProgress() {
    var bar = document.querySelector("#boot-loading progress");
    if (bar) bar.value = Math.round(100 * share);
  }

  // browser/kept_page.py keeps it. It is shown only if Python is about to draw the same.
  function showKeptPage() {
    try {
      kept = JSON.parse(localStorage.getItem("terning-kept-page"));
      if (kept.version !== site.version || kept.language !== language || !gameIsUnchanged()) {
        kept = null;
      }
    } catch (noneOrDamaged) {
      kept = null;
    }
    if (!kept) return;
    var gameStyles = new CSSStyleSheet();
    gameStyles.replaceSync(kept.styles);
    document.adoptedStyleSheets = [gameStyles];
    byId("app").innerHTML = kept.html;
    byId("app").className = "boot-kept";
    var writing = document.querySelector("#pad [data-follow]");
    if (writing) writing.scrollIntoView({ block: "center", inline: "nearest" });
  }

  function gameIsUnchanged() {
    var text = localStorage.getItem("terning:game:" + kept.id);
    return location.hash === "#/game/" + kept.id && text === kept.game;
  }

  // A link changes the address, which Python reads. Buttons are remembered for it.
  function rememberTap(event) {
    var target = event.target.closest && event.target.closest("#app [data-do], #app a[href]");
    if (!target || target.getAttribute("aria-disabled") === "true") return;
    var isButton = target.hasAttribute("data-do");
    // In a game, taps add up, and a second tap on a die takes back the first.
    if (!kept || !isButton) forgetTaps();
    var earlier = target.hasAttribute("aria-pressed") ? taps.indexOf(target) : -1;
    if (earlier >= 0) taps.splice(earlier, 1);
    else if (isButton) taps.push(target);
    target.classList.toggle("boot-tapped", earlier < 0);
  }

  function forgetTaps() {
    taps = [];
    [].forEach.call(document.querySelectorAll(".boot-tapped"), function (element) {
      element.classList.remove("boot-tapped");
    });
  }

  // The big files, all at once. The responses go to early-downloads.js, by their addresses.
  function downloadEarly() {
    var texts = site.catalogues[language];
    if (texts) site.downloads[texts[0]] = texts[1];
    var names = Object.keys(site.downloads);
    var total = 0;
    var responses = {};
    names.forEach(function (name) {
      total += site.downloads[name];
      responses[new URL(name, location.href)] = download(name, function (bytes) {
        share += bytes / total;
        quietSeconds = 0;
        showProgress();
      });
    });
    return responses;
  }

  function offlineCopy() {
    return navigator.serviceWorker && navigator.serviceWorker.controller;
  }

  function download(name, onBytes) {
    function missing(error) {
      fail("missing", name + ": " + error.message);
      return new Promise(function () {});
    }

    function count(reader, received) {
      return reader.read().then(function (chunk) {
        if (!chunk.done) {
          onBytes(chunk.value.length);
          return count(reader, received + chunk.value.length);
        }
        // Some hosts answer with a page of their own, and status 200, for a file they lack.
        if (received !== site.downloads[name]) throw new Error(received + " bytes");
      });
    }

    return fetch(name)
      .then(function (response) {
        if (!response.ok) throw new Error("HTTP " + response.status);
        // The offline copy comes at once, and was checked when it was made.
        if (!offlineCopy()) count(response.clone().body.getReader(), 0).catch(missing);
        var wasm = "application/wasm";
        if (!/\.wasm$/.test(name) || response.headers.get("Content-Type") === wasm) return response;
        return new Response(response.body, { headers: { "Content-Type": wasm } });
      })
      .catch(missing);
  }

  // PyScript searches every new element for py-click and the like, which we never use.
  function noteObservers() {
    MutationObserver.prototype.observe = function () {
      observers.push(this);
      return observe.apply(this, arguments);
    };
  }

  function stopObservers() {
    MutationObserver.prototype.observe = observe;
    observers.forEach(function (observer) {
      observer.disconnect();
    });
  }

  function launch() {
    noteObservers();
    site.scripts.forEach(function (address) {
      var script = document.createElement("script");
      script.src = address;
      script.async = false;
      script.type = /idiomorph\.js$/.test(address) ? "" : "module";
      document.head.appendChild(script);
    });
  }

  // Failing

  function onError(event) {
    var address = event.target.src || event.target.href;
    if (address && event.target.rel !== "icon") fail("missing", address);
    else if (event.target === window) crashed(event.error || event.message);
  }

  function onRejection(event) {
    crashed(event.reason);
  }

  function crashed(problem) {
    console.error(problem);
    var text = String((problem && problem.message) || problem);
    var lastOfTraceback = (text.match(/^[\w.]+: .*/gm) || [text]).pop();
    fail("crashed", lastOfTraceback);
  }

  // The first cause stands, except that a stall may end, or turn out to have a cause.
  function fail(cause, detail) {
    if (finished || (failure && failure.cause !== "stalled")) return;
    failure = { cause: cause, detail: detail || "" };
    if (byId("boot-loading")) showFailure();
  }

  function showFailure() {
    remove(byId("boot-failure"));
    document.body.insertAdjacentHTML("beforeend", drawn("failure"));
    document.querySelector("[data-cause=" + failure.cause + "]").hidden = false;
    byId("boot-detail").textContent = failure.detail;
    byId("boot-retry").onclick = retry;
    byId("boot-rescue").onclick = rescue;
    byId("boot-safe").hidden = byId("boot-rescue").hidden = !savedGames().length;
    byId("app").hidden = byId("boot-loading").hidden = true;
  }

  // If the version on this device is broken, Python will never get to offer the next one.
  function retry() {
    var workers = location.protocol !== "file:" && navigator.serviceWorker;
    var reload = location.reload.bind(location);
    if (!workers) return reload();
    workers.getRegistration().then(function (registration) {
      if (!registration || !registration.waiting) return reload();
      registration.waiting.onstatechange = reload;
      registration.waiting.postMessage("take-over");
    }, reload);
  }

  function savedGames() {
    try {
      return Object.keys(localStorage)
        .filter(function (key) {
          return key.indexOf("terning:game:") === 0;
        })
        .sort()
        .map(function (key) {
          return withoutHiddenDice(parsed(localStorage.getItem(key)));
        });
    } catch (blocked) {
      return [];
    }
  }

  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch (damaged) {
      return text;
    }
  }

  // As in a backup that Python makes, a game with a cup stops where its present round began.
  function withoutHiddenDice(game) {
    var style = game && game.options && game.options.style;
    var over = game && game.summary && game.summary.winners && game.summary.winners.length;
    if (!/^(bluff|cup)$/.test(style) || over || typeof game.moves !== "string") return game;
    var moves = game.moves.match(/[a-z][0-9A-Z]*|\([^()]*\)/g) || [];
    var roll = moves.length;
    for (var at = moves.length - 1; at >= 0 && !ENDS_A_ROUND.test(moves[at]); at--) {
      if (moves[at][0] === "r") roll = at;
    }
    game.moves = moves.slice(0, roll).join("");
    return game;
  }

  function storedText(key) {
    var text = localStorage.getItem(key);
    var binned = /^terning:bin:/.test(key) && parsed(text);
    var game = binned && parsed(binned.text);
    if (!game || typeof game.moves !== "string") return text;
    binned.text = JSON.stringify(withoutHiddenDice(game));
    return JSON.stringify(binned);
  }

  function rescue() {
    var now = new Date().toISOString().slice(0, 19);
    var backup = { format: "terning-games", version: 3, exported: now + "Z", stored: {} };
    Object.keys(localStorage).forEach(function (key) {
      if (/^terning:(?!game:)/.test(key)) backup.stored[key.slice(8)] = storedText(key);
    });
    backup.games = savedGames();
    var name = "terning-games-" + now.replace(/[T:]/g, "-") + ".json";
    var file = new Blob([JSON.stringify(backup)], { type: "application/json" });
    // In an app installed from Safari, a download may fail.
    if (!navigator.standalone || !navigator.share) return saveAs(name, file);
    navigator.share({ files: [new File([file], name, { type: file.type })] }).catch(function (error) {
      if (error.name !== "AbortError") saveAs(name, file);
    });
  }

  function saveAs(name, file) {
    var link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = name;
    document.body.appendChild(link).click();
    remove(link);
  }

  // Python calls this just before its first paint, and carries out the taps that it returns.
  function ready() {
    finished = true;
    clearInterval(watchdog);
    stopObservers();
    removeEventListener("click", rememberTap);
    removeEventListener("error", onError, true);
    removeEventListener("unhandledrejection", onRejection);
    remove(byId("boot-loading"));
    remove(byId("boot-failure"));
    byId("app").hidden = false;
    byId("app").className = "";
    var copies = taps.map(function (control) {
      return control.cloneNode(true);
    });
    return { kept: !!kept, taps: copies, gameIsUnchanged: gameIsUnchanged };
  }

  window.terningBoot = { ready: ready, crashed: crashed };
  root.className = "scripted";
  document.addEventListener("DOMContentLoaded", showLoading);
  if (location.protocol === "file:") return fail("file");
  if (!isModern()) return fail("old");

  addEventListener("click", rememberTap);
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onRejection);
  // Counting ticks, not clock time, keeps a tablet that slept from looking stalled.
  watchdog = setInterval(function () {
    if (++quietSeconds === STALLED_AFTER_SECONDS) fail("stalled");
  }, 1000);
  terningBoot.downloads = downloadEarly();
  document.addEventListener("DOMContentLoaded", launch);
})();
