"""One Chromium and one Firefox for all tests. They open local files only, and look up no host."""

import io
import shutil
from itertools import count

import pytest

import modalie

# What the page's script throws, and what its content policy blocks.
WATCH = """() => {
    window.faults = [];
    addEventListener("error", (event) => faults.push(event.message));
    addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
QUIET_CHROMIUM = [
    "--headless",
    "--no-sandbox",  # it does not start as root with one
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-smooth-scrolling",
    "--disable-sync",
    "--no-pings",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "dom.push.connection.enabled": False,
    "general.smoothScroll": False,
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]} on PATH")


def start(name):
    """With the driver's path given, Selenium downloads nothing and sends no statistics."""
    webdriver = pytest.importorskip("selenium.webdriver")
    if name == "chromium":
        options, service = webdriver.ChromeOptions(), webdriver.ChromeService(program("chromedriver"))
        options.binary_location = program("chromium", "chromium-browser")
        options.arguments.extend(QUIET_CHROMIUM)
    else:
        options, service = webdriver.FirefoxOptions(), webdriver.FirefoxService(program("geckodriver"))
        options.binary_location = program("firefox-esr", "firefox")
        options.add_argument("--headless")
        options.preferences.update(QUIET_FIREFOX)
        options.set_preference("layout.css.prefers-color-scheme.content-override", 0)  # so both schemes are tested
    options.enable_bidi = True
    driver = (webdriver.Chrome if name == "chromium" else webdriver.Firefox)(options, service)
    driver.script.add_preload_script(function_declaration=WATCH)
    return driver


class Page:
    """The page as a user works it: with the mouse, or with nothing but keys."""

    def __init__(self, driver, by_keyboard=False):
        self.driver, self.by_keyboard, self.run = driver, by_keyboard, driver.execute_script

    def open(self, path, address="", width=1280):
        tabs, tab = self.driver.browsing_context, self.driver.current_window_handle
        tabs.set_viewport(context=tab, viewport={"width": width, "height": 800})
        # A new query, so that it loads afresh.
        tabs.navigate(context=tab, url=f"{path.as_uri()}?{next(VISITS)}#{address}", wait="complete")
        return self

    def reload(self):
        self.driver.browsing_context.reload(context=self.driver.current_window_handle, wait="complete")

    def back(self):
        self.run("history.back(); return new Promise((done) => addEventListener('popstate', () => done()))")

    def visit(self, address):
        """As when the address is edited."""
        script = (
            "location.hash = arguments[0]; return new Promise((done) => addEventListener('hashchange', () => done()))"
        )
        self.run(script, f"{address}&visit={next(VISITS)}")

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map((node) => node.textContent.trim())", selector)  # fmt: skip

    def text(self, selector):
        (text,) = self.texts(selector)
        return text

    def find(self, selector, text=""):
        script = "return [...document.querySelectorAll(arguments[0])].find((node) => node.textContent.includes(arguments[1]))"
        return self.run(script, selector, text) or pytest.fail(f"no {selector} with {text!r}")

    def keys(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def tab_to(self, node):
        """The last step is a real Tab from the control before it, so that what Tab skips is not reached."""
        self.run(
            """const stops = [...document.querySelectorAll("a[href], button, input:not([type=radio]), :checked:is(input), select, summary")]
                .filter((one) => one.checkVisibility());
            stops[stops.indexOf(arguments[0]) - 1].focus()""",
            node,
        )
        self.keys(TAB)
        assert self.driver.switch_to.active_element == node

    def press(self, selector, text=""):
        node = self.find(selector, text)
        if self.by_keyboard:
            self.tab_to(node)
            self.keys(ENTER)
        else:
            node.click()

    def click_at(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, name, text):
        node = self.find(f"input[name={name}]")
        self.tab_to(node) if self.by_keyboard else node.click()
        self.run("arguments[0].select()", node)
        self.keys(text.replace("\n", ENTER) or BACKSPACE)

    def choose(self, name, value):
        """A reading, or an option of a list."""
        choices = f"[name={name}] option, input[name={name}]"
        if not self.by_keyboard:
            return self.find(f":is({choices})[value='{value}']").click()
        script = "const all = [...document.querySelectorAll(arguments[0])]; return all.findIndex((one) => one.value === arguments[1]) - all.findIndex((one) => one.matches(':checked'))"
        steps = self.run(script, choices, value)
        self.tab_to(self.find(f"select[name={name}], input[name={name}]:checked"))
        for _ in range(abs(steps)):
            self.keys(DOWN if steps > 0 else UP)
        return None

    def faults(self):
        """With every request that it made."""
        return self.run("return [...faults, ...performance.getEntriesByType('resource').map((one) => one.name)]")


BACKSPACE, TAB, ENTER, UP, DOWN = "\ue003", "\ue004", "\ue007", "\ue013", "\ue015"  # WebDriver's codes
VISITS = count()


@pytest.fixture(scope="package", params=["chromium", "firefox"])
def browser(request):
    driver = start(request.param)
    yield driver
    driver.quit()


@pytest.fixture
def page(browser):
    yield (page := Page(browser))
    assert page.faults() == []


@pytest.fixture(params=["mouse", "keyboard"])
def user(page, request):
    page.by_keyboard = request.param == "keyboard"
    return page


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    def save(results):
        path = tmp_path_factory.mktemp("page") / "page.html"
        modalie.write(results, path)
        return path

    return save


TEXTS = {
    "/home/ann/drafts/paper.md": """# A coating for steel

## 1 Introduction

Graphene oxide (GO) absorbs ultraviolet light. GO is able to repel water. The drug reduces pain in mice.

## 2 Results

### 2.1 Tests

The coating contains lead. The drug does not reduce pain in humans. Ice covers the pond, and good practices save fuel.
The sponge can’t absorb crème. We tested whether the film blocks light, and the glue may weaken the film.

### 2.2 Concrete

Graphene oxide probably strengthens concrete. Graphene oxide probably absorbs ultraviolet light.
Graphene oxide does not conduct heat. Graphene oxide must carry a label.
""",
    "/home/ann/work/news.txt": "The supplier said that the coating does not contain lead. Graphene oxide conducts heat. "
    "The drug reduces pain in mice. Carbon fibres stiffen the frame.",
    "/home/ann/work/lease.md": """# Lease

## 1 Rent

The Tenant shall pay the rent within 30 days. The Landlord may inspect the flat if the alarm sounds.

## 2 Use

The Tenant must not sublet the flat. The deposit shall be returned by the Landlord. The windows must be cleaned.
""",
}


@pytest.fixture(scope="session")
def results(pipeline):
    """A paper, a news item and a lease, read as files are."""
    files = ((name, io.BytesIO(text.encode())) for name, text in TEXTS.items())
    return [result for name, file in files for result in pipeline.extract(modalie.read_text(file, name=name))]


@pytest.fixture(scope="session")
def corpus(saved, results):
    return saved(results)
