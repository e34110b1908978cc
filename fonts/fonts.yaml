# Our faces, by the package that holds their files, and the role that each family plays.
families:
  Spectral:
    package: fontpkg_spectral
    faces:
      - {file: Spectral-Regular.ttf, weight: 400, style: normal}
      - {file: Spectral-Italic.ttf, weight: 400, style: italic}
      - {file: Spectral-Bold.ttf, weight: 700, style: normal}
      - {file: Spectral-BoldItalic.ttf, weight: 700, style: italic}
  Alegreya Sans:
    package: fontpkg_alegreya_sans
    faces:
      - {file: AlegreyaSans-Regular.ttf, weight: 400, style: normal}
      - {file: AlegreyaSans-Italic.ttf, weight: 400, style: italic}
      - {file: AlegreyaSans-Bold.ttf, weight: 700, style: normal}
      - {file: AlegreyaSans-BoldItalic.ttf, weight: 700, style: italic}
      - {file: AlegreyaSans-Black.ttf, weight: 900, style: normal}
  # These are for titles alone. Each has one face, which counts as bold so that none is faked.
  Alfa Slab One:
    package: fontpkg_alfa_slab_one
    faces: [{file: AlfaSlabOne-Regular.ttf, weight: 700, style: normal}]
  Lilita One:
    package: fontpkg_lilita_one
    faces: [{file: LilitaOne-Regular.ttf, weight: 700, style: normal}]
  Cardo:
    package: fontpkg_cardo
    faces: [{file: Cardo-Bold.ttf, weight: 700, style: normal}]
  Marcellus:
    package: fontpkg_marcellus
    faces: [{file: Marcellus-Regular.ttf, weight: 700, style: normal}]
roles:
  text: Spectral
  label: Alegreya Sans
display:
  woodcut: Alfa Slab One
  pips: Lilita One
  manuscript: Cardo
