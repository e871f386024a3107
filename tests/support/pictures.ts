import sharp from 'sharp';

export const picture = (width = 40, height = 20, background = 'red') =>
  sharp({ create: { width, height, channels: 3, background } });

/** As a phone saves it: lying on its side, with `tag` in its EXIF and XMP. Upright, it is 20 × 40. */
export const phonePhoto = (tag) =>
  picture()
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { ImageDescription: tag }, IFD3: { GPSAreaInformation: tag } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${tag}</x:xmpmeta>`)
    .jpeg()
    .toBuffer();
