//! Puzzles in pictures. `benches/pictures/styles.py` drew the files, with round buttons and text about the board.

use std::io::{Cursor, Read};

use hashiwise::{Bridge, Cell, Entry, Format, Reader};
use image::{DynamicImage, GenericImage, ImageFormat, Rgba, imageops};

use crate::{brief, entry, error};

const LIGHT: &[u8] = include_bytes!("pictures/light.png");
const GRID: &str = ".1..2../2.1...1/.2..3../2....../..3.3.2/.1...../2.4..1.";
/// The last is a player's mistake.
const PLAYED: [[u32; 5]; 4] = [[1, 0, 4, 0, 1], [0, 1, 0, 3, 1], [2, 4, 2, 6, 2], [4, 4, 6, 4, 2]];

fn light() -> DynamicImage {
    image::load_from_memory(LIGHT).unwrap().into_rgb8().into()
}

fn saved(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[track_caller]
fn assert_exact(entry: &Entry) {
    let bridge =
        |[x1, y1, x2, y2, count]: [u32; 5]| Bridge::new(Cell::new(x1, y1), Cell::new(x2, y2), count as u8);
    let mut played = PLAYED.map(bridge);
    played.sort();
    assert_eq!(brief(&entry.puzzle), GRID);
    assert_eq!(entry.played, played);
    assert_eq!(entry.doubts(), []);
    assert_eq!(entry.notes, [""; 0]);
}

#[test]
fn each_type_of_file_gives_the_board_and_its_bridges_as_drawn() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        assert_exact(&entry(saved(&light(), format)));
    }
}

#[test]
fn a_dark_theme_and_a_picture_on_its_side_read_the_same() {
    let mut dark = light();
    dark.invert();
    assert_exact(&entry(saved(&dark.rotate90(), ImageFormat::Png)));
}

#[test]
fn ink_on_a_transparent_background_is_read() {
    let mut image = light().into_rgba8();
    for pixel in image.pixels_mut() {
        *pixel = Rgba([0, 0, 0, 255 - pixel[1]]);
    }
    assert_exact(&entry(saved(&image.into(), ImageFormat::Png)));
}

#[test]
fn a_slanted_photo_with_a_shadow_is_read() {
    assert_exact(&entry(include_bytes!("pictures/photo.jpg")));
}

#[test]
fn a_picture_may_arrive_a_byte_at_a_time() {
    let input = LIGHT[..1].chain(&LIGHT[1..2]).chain(&LIGHT[2..]);
    let entries: Vec<Entry> = Reader::new(input, "shot.png").map(Result::unwrap).collect();
    assert_eq!(entries.len(), 1);
    assert_eq!(entries[0].puzzle.id.as_deref(), Some("shot.png"));
}

#[test]
fn a_misprint_is_read_as_printed() {
    let entry = entry(include_bytes!("pictures/misprint.png"));
    assert_eq!(brief(&entry.puzzle), GRID.replace("3.3", "3.8"));
    assert!(entry.notes.iter().any(|note| note.contains("no solution")), "{:?}", entry.notes);
}

#[test]
fn a_clue_that_cannot_be_read_is_named_in_the_record_and_a_note() {
    // The 3 in row 3, column 5 is covered with the colour of the paper.
    let mut image = light();
    let paper = imageops::crop_imm(&image, 0, 0, 14, 16).to_image();
    image.copy_from(&paper, 169, 168).unwrap();
    let entry = entry(saved(&image, ImageFormat::Png));
    assert_eq!(entry.doubts(), [Cell::new(4, 2)]);
    assert!(entry.notes[0].contains("r3c5"), "{:?}", entry.notes);
    let record = entry.write(Format::Json).unwrap();
    assert!(record.contains(r#""doubts":[[4,2]]"#), "{record}");
    assert_eq!(crate::entry(record).doubts(), entry.doubts());
}

#[test]
fn a_picture_without_a_board_gets_one_error() {
    let buttons_and_title = light().crop_imm(0, 0, 288, 80);
    for image in [buttons_and_title, DynamicImage::new_rgb8(1, 1), DynamicImage::new_rgb8(40, 300)] {
        assert!(error(saved(&image, ImageFormat::Png)).message().contains("found no board"));
    }
}

#[test]
fn a_file_that_is_cut_short_gets_one_error() {
    for length in [4, 30, LIGHT.len() / 2] {
        assert!(error(&LIGHT[..length]).message().contains("cannot be decoded"));
    }
}

#[test]
fn too_many_pixels_are_refused_before_decoding() {
    let mut file = saved(&DynamicImage::new_rgb8(1, 1), ImageFormat::Gif);
    file[6..10].fill(0xff);
    assert!(error(file).message().contains("65535 by 65535 pixels; the limit is 256 megapixels"));
}
