"""The page's addresses. Files are asked for by number, never by name."""

import secrets
from dataclasses import replace
from pathlib import PurePath

from flask import Flask, Response, abort, redirect, render_template, request, send_file, url_for
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Reply

from generator.errors import doubt
from generator.limits import MEGABYTE
from generator.products.catalogue import PRINTER
from generator.web import guard, revising
from generator.web.assets import FACES, TEMPLATES
from generator.web.controls import PASTED, Sent
from generator.web.form import OPEN, SAVE, Form, all_products
from generator.web.messages import Message
from generator.web.pictures import picture
from generator.web.queue import DOCUMENTS, WAITING, Busy, JobQueue, Ticket
from generator.web.results import File, Result
from generator.web.shelf import ServedGames
from generator.web.uploads import LOST, UPLOAD_BYTES, Upload
from generator.web.view import Viewing
from generator.wording import counted

_REQUEST_BYTES = 3 * UPLOAD_BYTES + MEGABYTE // 2
_MOST_PARTS = 2_000  # fields and files in one request
_PIXELS = {"small": 1400, "large": 2600}
_REFUSALS = {
    400: "That is not something this page can make. Choose again.",
    404: f"That is not here. The last {DOCUMENTS} documents are kept, and only while rulepress runs.",
    413: "That is too much to send. A file may be up to 10 MB, and all of them together 30.",
    429: f"{WAITING} jobs are being made already. Try again when one has ended.",
}
_FORGOTTEN = doubt(
    "rulepress was started again and no longer had the pages that were on screen, so these are new",
    f"if you downloaded their save, choose it under “{OPEN.label}”",
)


def make_app(shelf: ServedGames, queue: JobQueue) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=TEMPLATES / "static")
    app.config.update(MAX_CONTENT_LENGTH=_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=UPLOAD_BYTES, MAX_FORM_PARTS=_MOST_PARTS)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(counted=counted, OPEN=OPEN, PASTED=PASTED, UPLOAD_BYTES=UPLOAD_BYTES)
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.confine)
    site = _Site(shelf, queue)
    app.register_error_handler(HTTPException, site.refusal)
    app.get("/")(site.home)
    app.get("/choices.css")(site.fonts)
    app.get("/fonts/<name>")(site.font)
    app.get("/games/<game>/edition")(site.edition)
    app.post("/jobs")(site.make)
    app.get("/jobs/<job>")(site.show)
    app.post("/jobs/<job>/stop")(site.stop)
    app.post("/jobs/<job>/reroll")(site.reroll)
    app.post("/jobs/<job>/refresh")(site.refresh)
    app.get("/jobs/<job>/glimpse.png")(site.glimpse)
    app.get("/jobs/<job>/files/<int:file>")(site.download)
    app.get("/jobs/<job>/files/<int:file>/<int:page>-<any(small, large):size>.png")(site.picture)
    return app


class _Site:
    def __init__(self, shelf: ServedGames, queue: JobQueue) -> None:
        self.shelf = shelf
        self.queue = queue
        self.products = all_products()

    def home(self) -> str:
        return self._page(self._view(None))

    def show(self, job: str) -> str | Reply:
        if "product" in request.args and not self.queue.get(job):  # a page from before a restart asks for a form
            return redirect(url_for("home", game=request.args.get("game"), product=request.args["product"]))
        return self._page(self._view(self._ticket(job)))

    def refusal(self, error: HTTPException) -> tuple[str, int]:
        code = error.code or 500
        view = self._view(None)
        view.errors = {"": [Message(_REFUSALS.get(code, f"{error.name}."))]}
        return self._page(view), code

    def fonts(self) -> Response:
        return Response(render_template("fonts.css", faces=FACES), mimetype="text/css")

    def font(self, name: str) -> Response:
        return send_file(FACES[name]["path"] if name in FACES else abort(404), "font/ttf", max_age=86_400)

    def edition(self, game: str) -> Response:
        return Response(str((self.shelf.get(game) or abort(404)).edition), mimetype="text/plain")

    def make(self) -> Reply:
        game = self.shelf.get(request.form["game"]) or abort(400)
        product = self.products.get(request.form["product"]) or abort(400)
        sent = Sent(request.form, request.files, self._kept)
        form = Form(game, product).filled(sent)
        to_keep = request.form.get(f"keep.{game.key}.{product.name}")
        base = self.queue.get(to_keep or request.form.get("on", ""))
        on_screen = base.result if base else None
        if to_keep and on_screen:
            if not (on_screen.save and form.is_like(on_screen.form)):
                abort(400)
            plan = revising.keeping(form, on_screen)
        else:
            plan = revising.plan(form, sent, on_screen)
        was_to_stay = to_keep or request.form.get("on.save") == f"{game.key}.{product.name}"
        if was_to_stay and not on_screen and not plan.order.save and "anew" not in request.form:
            plan = replace(plan, order=replace(plan.order, notes=[_FORGOTTEN]))
        return self._enqueue(plan, base)

    def reroll(self, job: str) -> Reply:
        result = self._result(job)
        chosen = request.form.get("number", "").strip()
        if not (result.reroll and chosen):
            abort(400)
        return self._enqueue(revising.rolled_again(result, chosen), self._ticket(job))

    def refresh(self, job: str) -> Reply:
        return self._enqueue(revising.refreshed(self._result(job)), self._ticket(job))

    def stop(self, job: str) -> Reply:
        self.queue.stop(self._ticket(job))
        return redirect(url_for("show", job=job), 303)

    def download(self, job: str, file: int) -> Response:
        found = self._file(job, file)
        self._result(job).downloads.add(found.path)
        return send_file(found.path, as_attachment=True, download_name=PurePath(found.name).name)

    def picture(self, job: str, file: int, page: int, size: str) -> Response:
        found = self._file(job, file)
        if not 1 <= page <= len(found.pages):
            abort(404)
        return _png(picture(found.drawn_from or found.path, page - 1, _PIXELS[size]))

    def glimpse(self, job: str) -> Response:
        try:
            return _png(picture(self._ticket(job).glimpse or abort(404), 0, _PIXELS["small"]))
        except FileNotFoundError:  # the job was stopped
            abort(404)

    def _ticket(self, job: str) -> Ticket:
        return self.queue.get(job) or abort(404)

    def _result(self, job: str) -> Result:
        return self._ticket(job).result or abort(404)

    def _file(self, job: str, number: int) -> File:
        files = self._result(job).files
        return files[number] if number < len(files) else abort(404)

    def _kept(self, reference: str, name: str) -> list[Upload]:
        """JOB is all that a job was given for the option, JOB/2 one of those, and JOB/save the save that it made."""
        job, _, which = reference.partition("/")
        ticket = self.queue.get(job)
        if ticket is None:
            return [LOST]
        uploads = ticket.order.form.values.get(name, [])
        if which == "save" or (name in (SAVE, OPEN.name) and not uploads):
            return [ticket.save() or LOST]
        return [each for at, each in enumerate(uploads) if which in ("", str(at))] or [LOST]

    def _enqueue(self, plan: revising.Revision, base: Ticket | None) -> Reply:
        try:
            ticket = self.queue.take(plan, base, request.form.get("token", ""))
        except Busy:
            abort(429)
        file, start = (request.values.get(name, type=int) for name in ("showing", "start"))
        return redirect(url_for("show", job=ticket.id, file=file, start=start), 303)

    def _view(self, ticket: Ticket | None) -> Viewing:
        view = Viewing(self.queue, ticket, self._blank_form())
        game = self.shelf.get(request.args.get("game", ""), view.form.game)
        product = self.products.get(request.args.get("product", ""), view.form.product)
        view.turn_to(game, product)
        return view

    def _blank_form(self) -> Form:
        """It has the printer of the last job."""
        form = Form(next(iter(self.shelf.values())), next(iter(self.products.values())))
        last = next((each.result for each in reversed(self.queue.tickets()) if each.result), None)
        if last is None:
            return form
        values = last.form.values
        return form.with_values({option.name: values.get(option.name) for option in PRINTER})

    def _page(self, view: Viewing) -> str:
        pages = view.pages(request.args.get("file", type=int), request.args.get("start", 1, type=int))
        token = secrets.token_hex(8)
        return render_template(
            "page.html", games=self.shelf, products=self.products, view=view, pages=pages, token=token
        )


def _png(data: bytes) -> Response:
    return Response(data, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})
