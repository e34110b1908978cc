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
roles:
  display: Spectral
  text: Spectral
  label: Alegreya Sans
