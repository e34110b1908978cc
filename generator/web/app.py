"""The page's addresses. Files are asked for by number, never by name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Flask, Response, abort, redirect, render_template, request, send_file, url_for
from jinja2 import StrictUndefined
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Reply

from generator.web import guard
from generator.web.assets import FACES, TEMPLATES
from generator.web.form import FIELDS, PRODUCTS, UPLOAD_BYTES, Entered, Shelved, Upload
from generator.web.order import Errors, Order, read
from generator.web.queue import KEPT, WAITING, Busy, JobQueue, Ticket
from generator.web.results import File, Result, picture

PAGES_SHOWN = 12
_PIXELS = {"small": 1400, "large": 2600}
_FILE_FIELDS = [field.key for field in FIELDS if field.kind == "file"]
_REFUSALS = {
    400: "That is not something this page can make. Choose again.",
    404: f"That is not here. Only the last {KEPT} jobs are kept, and only while rulepress runs.",
    413: "That is too much to send. A file may be up to 10 MB.",
    429: f"{WAITING} jobs are being made already. Try again when one has ended.",
}


def make_app(shelf: Mapping[str, Shelved], queue: JobQueue) -> Flask:
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=TEMPLATES / "static")
    app.config["MAX_CONTENT_LENGTH"] = UPLOAD_BYTES * len(_FILE_FIELDS) + 500_000
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.before_request(guard.refuse_strangers)
    app.after_request(guard.confine)
    site = _Site(shelf, queue)
    app.register_error_handler(HTTPException, site.refusal)
    app.get("/")(site.home)
    app.get("/choices.css")(site.choices)
    app.get("/fonts/<name>")(site.font)
    app.post("/jobs")(site.make)
    app.get("/jobs/<job>")(site.show)
    app.post("/jobs/<job>/stop")(site.stop)
    app.post("/jobs/<job>/reroll")(site.reroll)
    app.get("/jobs/<job>/files/<int:file>")(site.download)
    app.get("/jobs/<job>/files/<int:file>/<int:page>-<any(small, large):size>.png")(site.picture)
    return app


class _Site:
    def __init__(self, shelf: Mapping[str, Shelved], queue: JobQueue) -> None:
        self.shelf = shelf
        self.queue = queue

    def home(self) -> str:
        return self._page(None, {})

    def show(self, job: str) -> str:
        ticket = self._ticket(job)
        return self._page(ticket, ticket.errors)

    def refusal(self, error: HTTPException) -> tuple[str, int]:
        code = error.code or 500
        return self._page(None, {"": [_REFUSALS.get(code, f"{error.name}.")]}), code

    def choices(self) -> Response:
        css = render_template("choices.css", faces=FACES, games=self.shelf, products=PRODUCTS)
        return Response(css, mimetype="text/css")

    def font(self, name: str) -> Response:
        return send_file(FACES[name]["path"] if name in FACES else abort(404), "font/ttf", max_age=86_400)

    def make(self) -> Reply:
        game, product = self.shelf.get(request.form["game"]), request.form["product"]
        if not game or product not in PRODUCTS:
            abort(400)
        entered = Entered(game, product, MultiDict(request.form), self._uploads())
        order, errors = read(entered)
        if kept := request.form.get(f"keep.{game.key}.{product}"):
            errors = {each.key: errors[each.key] for each in FIELDS if each.key in errors and not each.rolls}
            order = self._again(self._ticket(kept), order)
        return self._enqueue(entered, order, errors)

    def reroll(self, job: str) -> Reply:
        ticket, number = self._ticket(job), request.form.get("number", type=int)
        if ticket.order.product != "pack" or number is None:
            abort(400)
        order = self._again(ticket, ticket.order)
        order = replace(order, arguments={**order.arguments, "reroll": number})
        return self._enqueue(ticket.entered, order, {}, start=request.form.get("start", type=int))

    def stop(self, job: str) -> Reply:
        self._ticket(job).stopping = True
        return redirect(url_for("show", job=job), 303)

    def download(self, job: str, file: int) -> Response:
        found = self._file(job, file)
        return send_file(found.path, as_attachment=True, download_name=found.name)

    def picture(self, job: str, file: int, page: int, size: str) -> Response:
        found = self._file(job, file)
        if not 1 <= page <= len(found.pages):
            abort(404)
        png = picture(found.path, page - 1, _PIXELS[size])
        return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})

    def _ticket(self, job: str) -> Ticket:
        return self.queue.get(job) or abort(404)

    def _result(self, job: str) -> Result:
        return self._ticket(job).result or abort(404)

    def _file(self, job: str, number: int) -> File:
        files = self._result(job).files
        return files[number] if number < len(files) else abort(404)

    def _again(self, ticket: Ticket, order: Order) -> Order:
        result = self._result(ticket.id)
        if not (save := result.saved()) or order.product != ticket.order.product:
            abort(400)
        return ticket.order.again(save, result.commands, order.arguments)

    def _uploads(self) -> dict[str, Upload]:
        """A browser cannot be handed a file back, so the form names the job that has it."""
        uploads = {}
        for key in _FILE_FIELDS:
            if sent := request.files.get(key):
                name = "".join(filter(str.isprintable, str(sent.filename))).replace("\\", "/").rpartition("/")[2]
                uploads[key] = Upload(name[-255:] or "upload", sent.read(UPLOAD_BYTES + 1))
            elif job := request.form.get(f"{key}.from"):
                uploads[key] = self._ticket(job).entered.uploads.get(key) or abort(404)
        return uploads

    def _enqueue(self, entered: Entered, order: Order, errors: Errors, start: int | None = None) -> Reply:
        try:
            return redirect(url_for("show", job=self.queue.take(entered, order, errors).id, start=start), 303)
        except Busy:
            abort(429)

    def _page(self, ticket: Ticket | None, errors: Errors) -> str:
        entered = ticket.entered if ticket else Entered(next(iter(self.shelf.values())), next(iter(PRODUCTS)))
        result = ticket.result if ticket else None  # read once, as the job may end meanwhile
        asked_to_keep = self.queue.get(entered.typed.get(f"keep.{entered.game.key}.{entered.product}", ""))
        return render_template(
            "page.html",
            games=self.shelf,
            products=PRODUCTS,
            fields=FIELDS,
            upload_bytes=UPLOAD_BYTES,
            entered=entered,
            errors=errors,
            ticket=ticket,
            result=result,
            working=bool(ticket and not (result or errors)),
            keepable=ticket if result and result.save else asked_to_keep,
            keeping=bool(asked_to_keep),
            earlier=[each for each in reversed(self.queue.tickets()) if each is not ticket and not each.errors],
            **(_view(result) if result else {}),
        )


def _view(result: Result) -> dict[str, Any]:
    """Which file's pages to show, and which of them."""
    asked = request.args.get("file", type=int)
    number = asked if asked is not None and asked in result.pdfs else next(iter(result.pdfs))
    total = len(result.files[number].pages)
    runs = [range(first, min(first + PAGES_SHOWN, total + 1)) for first in range(1, total + 1, PAGES_SHOWN)]
    start = request.args.get("start", 1, type=int)
    return {"shown": number, "runs": runs, "run": next((run for run in runs if start in run), runs[0])}
