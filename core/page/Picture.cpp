#include "core/page/Picture.h"

#include "core/base/Strings.h"

#include <cmath>

namespace stonecell {
namespace {

/// Chinese and Japanese break between any two characters, but for their brackets and stops.
bool mayBreakBetween(QChar before, QChar after)
{
    return !QStringView(u"（「『【").contains(before) && !QStringView(u"、。，；：！？・）」』】").contains(after);
}

/// Joins the pieces into lines no wider than the width, in font sizes. A piece that is too wide breaks at its spaces,
/// or failing that anywhere.
QStringList wrapped(const QStringList &pieces, double width)
{
    QStringList unbroken;
    for (const QString &piece : pieces)
        unbroken += textWidth(piece) <= width ? QStringList{piece} : piece.split(u' ');
    QStringList lines;
    for (QString piece : std::as_const(unbroken)) {
        if (!lines.isEmpty() && textWidth(QString(lines.last() + u' ' + piece)) <= width) {
            lines.last() += u' ' + piece;
            continue;
        }
        while (!piece.isEmpty()) {
            qsizetype length = 1;
            while (length < piece.size()
                   && (piece[length].isLowSurrogate() || textWidth(QStringView(piece).first(length + 1)) <= width))
                ++length;
            if (length > 1 && length < piece.size() && !mayBreakBetween(piece[length - 1], piece[length]))
                length -= length > 2 && piece[length - 1].isLowSurrogate() ? 2 : 1;
            lines.append(piece.first(length));
            piece.remove(0, length);
        }
    }
    return lines;
}

} // namespace

Picture composePicture(const Figure &figure, const Language &say)
{
    constexpr double smallestFont = 9;
    constexpr double lineHeight = 1.4;
    constexpr double narrowestText = 14; // in font sizes; a smaller board gets a wider picture

    const Scene &scene = figure.scene;
    const PixelGrid pixels(scene, scene.cellSize);
    Picture picture{.size = pixels.size(), .backdrop = backdrop(scene, pixels)};
    if (figure.caption.isEmpty() && figure.notes.isEmpty())
        return picture;

    TextShape shape = scene.captionText;
    shape.font.size = std::max(smallestFont, shape.font.size * scene.cellSize);
    const double margin = shape.font.size / 2;
    const double needed = std::max(textWidth(figure.caption), textWidth(figure.notes.join(say.semicolon())));
    const int width =
        std::max(picture.size.width(), int(std::ceil(std::min(needed, narrowestText) * shape.font.size + 2 * margin)));
    const double room = (width - 2 * margin) / shape.font.size;

    QStringList notes = figure.notes;
    for (qsizetype i = 0; i + 1 < notes.size(); ++i)
        notes[i] += say.semicolon().trimmed();
    double baseline = picture.size.height() - margin / 2;
    const auto addLines = [&](const QStringList &pieces) {
        for (const QString &line : wrapped(pieces, room)) {
            baseline += lineHeight * shape.font.size;
            shape.anchor = {width / 2.0, std::round(baseline)};
            picture.lines.append({line, shape});
        }
    };
    for (const QString &line : figure.caption.split(u'\n'))
        addLines(line.simplified().split(u' ', Qt::SkipEmptyParts));
    shape.font.isBold = false;
    addLines(notes);

    picture.boardOrigin = {(width - picture.size.width()) / 2, 0};
    picture.size = {width, int(std::ceil(baseline + shape.font.size))};
    picture.backdrop.box.setSize(picture.size);
    return picture;
}

} // namespace stonecell
