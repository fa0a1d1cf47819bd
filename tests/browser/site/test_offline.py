"""The service worker: offline play, new deployments, neighbours, and the local server."""

import shutil

from recess.catalogue import app_names
from recess_web import build
from recess_web.serve import LiveServer
from support.hosting import (
    COLOUR,
    WORKER,
    Watched,
    colour,
    forgive_failed_requests,
    go_offline,
    kept,
)
from support.sites import running, serving, write_game

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((done) => worker.addEventListener("statechange", done));
    }
    return worker.state;
}"""
FOOTER = "document.querySelector('footer')?.innerText"


def cache_names(tab):
    names = tab.page.evaluate("caches.keys()")
    return [name for name in names if not name.startswith("recess-memory")]


def test_after_one_visit_every_app_works_with_the_server_gone(new_tab, dist):
    with running(Watched(dist)) as server:
        tab = kept(new_tab(url=server.url, **WORKER).open("joust/").ready())
        go_offline(tab, server)
    tab.open("").page.wait_for_load_state()
    assert tab.page.evaluate("[...document.images].every((each) => each.naturalWidth)")
    for name in app_names():
        assert (
            tab.open(f"{name}/index.html?mode=arcade").ready().press("Enter").state["app"] == name
        )
    assert [path for path in server.asked if "studio" in path or "rest.pack" in path] == []

    assert tab.open("platformer?mode=arcade").ready().state["mode"] == "arcade"
    tab.page.get_by_role("link", name="How it works").click()
    assert "how it works" in tab.page.inner_text("h1:has-text('works')")
    # Playwright's pretence of being offline can fire `online`, at which that page reloads.
    tab.page.add_init_script("addEventListener('online', (e) => e.stopImmediatePropagation())")
    assert tab.open("no/such/page.html").page.inner_text("h1") == "You are offline"
    tab.page.get_by_role("link", name="Play a game").click()
    tab.until(f"{FOOTER}.includes('the six apps work offline')")
    forgive_failed_requests(tab)


def test_a_click_after_a_wait_on_the_front_page_fetches_nothing(new_tab, dist):
    with running(Watched(dist)) as server:
        tab = kept(new_tab(url=server.url, **WORKER).open(""))
        server.asked.clear()
        with tab.page.expect_navigation():
            tab.page.get_by_role("link", name="Jellyfall").click()
        assert tab.ready().state["app"] == "shooter"
        assert set(server.asked) <= {"sw.js"}


def test_under_save_data_the_front_page_downloads_the_games_only_when_asked(new_tab, dist):
    script = """Object.defineProperty(navigator.connection, "saveData", { value: true });
        const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = function (...args) {
          window.hasRegistered = true;
          return register.apply(this, args);
        };"""
    with running(Watched(dist)) as server:
        tab = new_tab(url=server.url, script=script, **WORKER).open("")
        tab.until("document.getElementById('offline')?.textContent")
        assert "Not saved for offline play" in tab.page.evaluate(FOOTER)
        assert not tab.page.evaluate("window.hasRegistered")
        assert tab.page.locator("[rel=prefetch], [type=speculationrules]").count() == 0
        tab.page.get_by_role("button", name="Save now").click()
        assert kept(tab).page.evaluate("window.hasRegistered")
        assert any(path.endswith("core.pack") for path in server.asked)


def test_the_front_page_says_when_the_copy_is_incomplete_and_completes_it(new_tab, dist):
    with running(Watched(dist)) as server:
        server.missing = "joust.pack"
        tab = new_tab(url=server.url, **WORKER).open("")
        tab.until("document.documentElement.dataset.offline === 'failed'")
        assert "Try again" in tab.page.evaluate(FOOTER)
        tab.page.evaluate("document.fonts.ready.then(() => {})")
        server.missing = None
        server.asked.clear()
        tab.page.evaluate("document.getElementById('save').click()")
        assert "Saved" in kept(tab).page.evaluate(FOOTER)
        assert set(server.asked) == {"sw.js", "joust/joust.pack"}

        # A browser may throw the caches away, and leave the worker.
        tab.page.evaluate(
            "caches.keys().then((all) => Promise.all(all.map((c) => caches.delete(c))))"
        )
        server.missing = "joust.pack"
        tab.page.reload()
        tab.until("document.documentElement.dataset.offline === 'failed'")
        server.missing = None
        kept(tab).errors.clear()


def test_the_site_can_be_installed(new_tab):
    tab = kept(new_tab(**WORKER).open(""))
    devtools = tab.page.context.new_cdp_session(tab.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == tab.site_url
    assert manifest["manifest"]["display"] == "kStandalone"
    icons = manifest["manifest"]["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(tab.page.request.get(icon["url"]).ok for icon in icons)


def test_a_deployment_replaces_the_old_one_whole_and_never_during_a_game(new_tab, deploy):
    with running(Watched(deploy("red"))) as server:
        tab = kept(new_tab(url=server.url, **WORKER).open("flag/").ready())
        assert colour(tab.reload()) == (255, 0, 0)
        tab.page.evaluate("window.sameGame = true")

        # Half uploaded: the new worker is there, and one of its files is not.
        (deploy("blue") / "index.html").write_text("half")
        assert tab.page.evaluate(UPDATE) == "redundant"
        assert colour(new_tab(url=server.url, beside=tab).open("flag/")) == (255, 0, 0)
        tab.page.context.pages[-1].close()

        deploy("blue")
        assert tab.page.evaluate(UPDATE) == "activated"
        offer = tab.page.get_by_role("status").filter(has_text="A new version is ready")
        offer.wait_for()
        assert tab.page.evaluate("window.sameGame") and colour(tab) == (255, 0, 0)

        # The class game came along with the new version, because it had been played.
        go_offline(tab, server)
        with tab.page.expect_navigation():
            offer.get_by_role("button", name="Reload").click()
        assert colour(tab) == (0, 0, 255)
        assert not kept(tab).page.locator("#update").count()
        tab.wait_for(lambda _: len(cache_names(tab)) == 1)
        forgive_failed_requests(tab)


def test_a_class_game_is_stored_only_for_its_own_visitors_and_after_one_visit(new_tab, deploy):
    with running(Watched(deploy("red"))) as server:
        kept(new_tab(url=server.url, **WORKER).open(""))
        assert {path for path in server.asked if "flag" in path} == {"flag/poster.webp"}
        tab = kept(new_tab(url=server.url, **WORKER).open("flag/").ready())
        go_offline(tab, server)
        assert colour(tab.reload()) == (255, 0, 0)
        forgive_failed_requests(tab)


def test_the_offer_of_a_new_version_waits_for_a_pause_and_leaves_the_keyboard(new_tab, dist):
    with running(Watched(dist)) as server:
        tab = kept(new_tab(url=server.url, **WORKER).open("shooter/").ready()).press("Enter")
        # The worker stores nothing while the page holds this.
        held = "navigator.locks.query().then(({held}) => held.map(({name}) => name))"
        tab.wait_for(lambda _: tab.page.evaluate(held) == ["recess-play"])
        server.changes["sw.js"] = lambda code: code.replace(b'"stamp":"', b'"stamp":"new')
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        assert tab.until("document.getElementById('update')?.hidden").state["phase"] == "playing"
        tab.press("KeyP").page.get_by_role("button", name="Later").click()
        assert not tab.page.locator("#update").count()
        assert tab.press("KeyP").state["phase"] == "playing"


def test_two_sites_on_one_origin_keep_their_own_caches(new_tab, dist, deploy, tmp_path):
    shutil.copytree(dist, tmp_path / "other")
    deploy("red")
    with serving(tmp_path, prefix="/") as server:
        tab = kept(new_tab(url=server.url, **WORKER).open("other/"))
        tab.page.evaluate("caches.open('a stranger')")
        neighbours = cache_names(tab)
        kept(tab.open("site/flag/").ready())
        deploy("blue")
        assert tab.page.evaluate(UPDATE) == "activated"
        tab.reload().wait_for(lambda _: len(cache_names(tab)) == 3)
        assert cache_names(tab)[:2] == neighbours


def test_the_local_server_shows_an_edit_after_one_reload(new_tab, tmp_path, runtime_kind):
    game = write_game(tmp_path / "flag", COLOUR.format("red"))
    with running(LiveServer(build.Plan(tmp_path / "site", runtime_kind, (game,)), 0)) as server:
        tab = kept(new_tab(url=server.url, **WORKER).open("flag/").ready())
        write_game(game, COLOUR.format("blue"))
        assert colour(tab.reload()) == (0, 0, 255)
        write_game(game, "def (")
        tab.page.reload()
        assert "main.py, line 1" in tab.alert
        tab.errors.clear()
