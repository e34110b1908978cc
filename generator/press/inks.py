"""Screen colours as amounts of cyan, magenta, yellow and black, within a limit on their total."""

from functools import cached_property
from io import BytesIO
from itertools import product
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFilter

from generator import limits
from generator.errors import Place, UserError

Rgb = tuple[float, ...]  # each part from 0 to 1, as in Cmyk
Cmyk = tuple[float, ...]

HEADROOM = 0.02  # under the limit, since a picture's inks are each rounded to one of 256 steps
DEEP_SHADE = 0.3  # in colours darker than this the coloured inks fade out, so that they meet plain black
LATTICE = 18  # steps along each side of the table for pictures; 17 divides 255


def read_profile(path: Path) -> ImageCms.ImageCmsProfile:
    remedy = "give the CMYK profile (.icc or .icm) that the print shop names"
    place = Place(str(path))
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(limits.read_bytes(path)))
    except UserError as error:
        raise UserError.of(error.problems, "icc") from None
    except OSError:
        raise UserError("is not an ICC colour profile", remedy, place, "icc") from None
    space = profile.profile.xcolor_space.strip()
    if space != "CMYK":
        raise UserError(f"is a profile for {space}, not for CMYK", remedy, place, "icc")
    if profile.profile.device_class != "prtr":
        raise UserError("is not the profile of a printing press", remedy, place, "icc")
    try:
        _from_srgb(profile)
    except ImageCms.PyCMSError:
        raise UserError("is a damaged colour profile", remedy, place, "icc") from None
    return profile


def _from_srgb(profile: ImageCms.ImageCmsProfile) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        profile,
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


class Inks:
    """With no profile, black ink makes all of a colour's darkness and the other three its hue."""

    def __init__(self, limit: int, condition: str, icc: str | Path | None) -> None:
        """`limit` is a percentage. `condition` names the press that the inks are for, unless a profile does."""
        self.condition = condition
        self.profile = b""
        self._limit = max(limit / 100 - HEADROOM, 1)
        self._transform = None
        if icc:
            profile = read_profile(Path(icc))
            self.condition = ImageCms.getProfileDescription(profile).strip() or Path(icc).stem
            self.profile = limits.read_bytes(Path(icc))
            self._transform = _from_srgb(profile)

    def colour(self, rgb: Rgb) -> Cmyk:
        return self._separated([rgb])[0]

    def limited(self, cmyk: Cmyk) -> Cmyk:
        """Black is kept, as it holds the detail, and the others give way together."""
        *colours, black = cmyk
        room = self._limit - black
        if sum(colours) <= room:
            return cmyk
        return (*(ink * room / sum(colours) for ink in colours), black)

    def picture(self, image: Image.Image, greys_in_black: bool = False) -> Image.Image:
        """An RGB picture as CMYK or, if it has no colour, as grey.

        `greys_in_black` keeps line art sharp, but would blotch the shadows of a photograph.
        """
        red, green, blue = image.split()
        colourfulness = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(red, blue))
        if not colourfulness.getbbox():
            return red
        separated = image.filter(self._table)
        if greys_in_black:
            none = Image.new("L", image.size)
            black = Image.merge("CMYK", (none, none, none, ImageChops.invert(red)))
            separated.paste(black, mask=colourfulness.point([255] + [0] * 255))
        return separated

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """Every entry is within the limit, and so is any mixture of them."""
        steps = [step / (LATTICE - 1) for step in range(LATTICE)]
        colours: list[Rgb] = [(red, green, blue) for blue, green, red in product(steps, repeat=3)]
        table = [ink for cmyk in self._separated(colours) for ink in cmyk]
        return ImageFilter.Color3DLUT(LATTICE, table, channels=4, target_mode="CMYK")

    def _separated(self, colours: list[Rgb]) -> list[Cmyk]:
        if not self._transform:
            return [self.limited(_by_formula(rgb)) for rgb in colours]
        samples = bytes(round(255 * min(max(part, 0), 1)) for rgb in colours for part in rgb)
        strip = self._transform.apply(Image.frombytes("RGB", (len(colours), 1), samples))
        inks = [sample / 255 for sample in strip.tobytes()]
        return [self.limited(tuple(inks[start : start + 4])) for start in range(0, len(inks), 4)]


def _by_formula(rgb: Rgb) -> Cmyk:
    lightest = max(rgb)
    return (*((lightest - part) / max(lightest, DEEP_SHADE) for part in rgb), 1 - lightest)
