"""One way to drive a page in Chromium, through Playwright, and in Firefox, through WebDriver BiDi.

Playwright drives only its own build of Firefox, which no package manager has. Clicks and keys are real input in both.
"""

import base64
import itertools
import json
import re
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 60
_FIND = "[...document.querySelectorAll({})].filter((each) => each.checkVisibility() && each.textContent.includes({}))"
_UNCOVERED = """((each) => {{
    const box = each.getClientRects()[0];
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return each.contains(document.elementFromPoint(x, y)) && [x, y];
}})({})"""
_FOLLOWING = """((link) => {{
    addEventListener("hashchange", () => (window.following = false), {{once: true}});
    window.following = Boolean(link) && link.href !== location.href;
}})({}.closest("a[href]"))"""
"""It stays true until the page has drawn what the link leads to, or another page has taken its place."""
_OFFLINE = {"network.dns.disabled": True, "services.settings.server": "data:,#remote-settings-dummy/v1"}


class Tab:
    """An engine gives `navigate`, `evaluate`, `resize`, `click_at`, `press`, `picture` and the list `trouble`."""

    def open(self, path, fragment=""):
        self.navigate("about:blank")
        self.navigate(path.as_uri() + fragment)
        return self

    def each(self, selector, expression, text=""):
        """The expression's value for `each` element that is displayed and has the text."""
        return self.evaluate(f"{_found(selector, text)}.map((each) => {expression})")

    def texts(self, selector, text=""):
        return [" ".join(each.split()) for each in self.each(selector, "each.innerText ?? each.textContent", text)]

    def text(self, selector, text=""):
        """That of the first such element, once there is one."""
        self.wait(f"{_found(selector, text)}.length")
        return self.texts(selector, text)[0]

    def in_view(self, selector, text=""):
        """Whether the first such element is on the screen, with nothing over it."""
        return bool(self.evaluate(_UNCOVERED.format(f"{_found(selector, text)}[0]")))

    def click(self, selector, text=""):
        element = f"{_found(selector, text)}[0]"
        self.wait(f"Boolean({element})")
        if not self.in_view(selector, text):
            self.evaluate(f"{element}.scrollIntoView({{block: 'center', inline: 'center'}})")
        place = self.wait(_UNCOVERED.format(element))
        self.evaluate(_FOLLOWING.format(element))
        self.click_at(*place)
        self.wait("!window.following")

    def choose(self, selector, value):
        change = f"(each.value = {json.dumps(value)}, each.dispatchEvent(new Event('change')))"
        assert self.each(selector, change)

    def wait(self, expression):
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                if value := self.evaluate(f"document.readyState === 'complete' && ({expression})"):
                    return value
                fault = None
            except Exception as error:  # The page may be in the middle of a navigation.
                fault = error
            assert time.monotonic() < deadline, f"never true: {expression} ({fault}, {self.trouble})"
            time.sleep(0.05)


def _found(selector, text):
    return _FIND.format(json.dumps(selector), json.dumps(text))


class ChromiumTab(Tab):
    def __init__(self, browser):
        self.trouble, self._page = [], browser.new_context(offline=True).new_page()
        self._page.set_default_timeout(PATIENCE * 1000)
        self._page.on("console", lambda message: self.trouble.append(message.text))
        self._page.on("pageerror", lambda error: self.trouble.append(error.stack))
        self.navigate, self.evaluate = self._page.goto, self._page.evaluate
        self.click_at, self.press = self._page.mouse.click, self._page.keyboard.press
        self.picture = self._page.screenshot

    def resize(self, width, height):
        self._page.set_viewport_size({"width": width, "height": height})


class FirefoxTab(Tab):
    def __init__(self, socket):
        self.trouble, self._socket, self._ids = [], socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(3 * PATIENCE))).get("id") != number:
            self.trouble.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def _act(self, source, *actions):
        sources = [{"type": source, "id": source, "actions": actions}]
        self._ask("input.performActions", context=self._context, actions=sources)

    def navigate(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        code = f"JSON.stringify(({expression}) ?? null)"
        done = self._ask("script.evaluate", expression=code, target={"context": self._context}, awaitPromise=False)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return json.loads(done["result"]["value"])

    def resize(self, width, height):
        self._ask("browsingContext.setViewport", context=self._context, viewport={"width": width, "height": height})

    def click_at(self, x, y):
        buttons = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": round(x), "y": round(y)}, *buttons)

    def press(self, key):
        value = {"Escape": "\ue00c", "Enter": "\ue007", "ArrowDown": "\ue015"}.get(key, key)
        self._act("key", *({"type": kind, "value": value} for kind in ("keyDown", "keyUp")))

    def picture(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._context)["data"])


@contextmanager
def firefox_tab(program, profile):
    from websockets.sync.client import connect

    preferences = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _OFFLINE.items())
    (profile / "user.js").write_text("".join(preferences))
    log = profile / "output.txt"
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            deadline = time.monotonic() + 3 * PATIENCE
            while not (address := re.search(r"ws://127\.0\.0\.1:\d+(?=\s)", log.read_text())):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.1)
            with connect(
                f"{address[0]}/session", proxy=None, max_size=None, open_timeout=3 * PATIENCE, ping_interval=None
            ) as socket:
                yield FirefoxTab(socket)
        finally:
            process.kill()
