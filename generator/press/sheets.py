"""Layouts for character sheets, and for pages that already have the paper's size."""

from generator.paper import BLEED, MM, Printer
from generator.press.plan import Mark, Plan, Side, Slot, Stock, alone, enlarged, for_the_shop, how_to_print

TICK = 8 * MM


def pages(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page) for page in stock.pages], how_to_print(stock.sizes[0]))


def shop(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page, BLEED) for page in stock.pages], for_the_shop(stock.sizes[0], "on one side"))


def large(stock: Stock, printer: Printer) -> Plan:
    return Plan([enlarged(stock, page, printer.sheet) for page in stock.pages], how_to_print(printer))


def whole(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page) for page in stock.pages], how_to_print(printer))


def two_up(stock: Stock, printer: Printer) -> Plan:
    paper, margin = printer.sheet.turned, printer.margin * MM
    middle = paper.width / 2
    feet = (margin, (paper.height - TICK) / 2, paper.height - margin - TICK)
    marks = tuple(Mark(middle, foot, middle, foot + TICK) for foot in feet)
    sides = [
        Side(paper, [Slot(page, middle * (column + 0.5), paper.height / 2) for column, page in enumerate(run)], marks)
        for run in stock.runs(2)
    ]
    return Plan(sides, f"{how_to_print(printer)} Cut each piece of paper in half along the marks.")
