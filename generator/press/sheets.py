"""Layouts for character sheets, and for pages that already have the paper's size."""

from generator.paper import MM, Printer
from generator.press.plan import Mark, Plan, Side, Slot, Stock, alone, enlarged, for_the_shop, how_to_print

TICK = 8 * MM


def pages(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page) for page in stock.pages], how_to_print(printer, size=stock.size))


def shop(stock: Stock, printer: Printer) -> Plan:
    bleed = printer.bleed(stock.kind)
    sides = [alone(stock, page, bleed) for page in stock.pages]
    return Plan(sides, for_the_shop(stock, printer, "on one side"))


def large(stock: Stock, printer: Printer) -> Plan:
    return Plan([enlarged(stock, page, printer.sheet) for page in stock.pages], how_to_print(printer))


def whole(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page) for page in stock.pages], how_to_print(printer))


def both_sides(stock: Stock, printer: Printer) -> Plan:
    return Plan([alone(stock, page) for page in stock.pages], how_to_print(printer, "long"), "long")


def shop_both_sides(stock: Stock, printer: Printer) -> Plan:
    return shop(stock, printer)._replace(advice=for_the_shop(stock, printer, "on both sides"), flip="long")


def two_up(stock: Stock, printer: Printer) -> Plan:
    paper = printer.sheet.turned
    margin = printer.margin * MM
    middle = paper.width / 2
    feet = (margin, (paper.height - TICK) / 2, paper.height - margin - TICK)
    marks = tuple(Mark(middle, foot, middle, foot + TICK) for foot in feet)
    sides = []
    for run in stock.runs(2):
        if run[0] in stock.enlarged:
            sides.append(enlarged(stock, run[0], printer.sheet))
            continue
        slots = [Slot(page, middle * (column + 0.5), paper.height / 2) for column, page in enumerate(run)]
        sides.append(Side(paper, slots, marks))
    return Plan(sides, f"{how_to_print(printer)} Cut each piece of paper in half along the marks.")
