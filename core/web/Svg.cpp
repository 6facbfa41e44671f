#include "core/web/Svg.h"

#include "core/base/Strings.h"
#include "core/page/Picture.h"
#include "core/web/CssLoop.h"
#include "core/web/Markup.h"

#include <QXmlStreamWriter>

namespace stonecell {
namespace {

/// The size at which an image is defined. Whole pixels divide by it exactly, within three decimal places.
constexpr int imageSide = 1000;

class SvgWriter
{
public:
    SvgWriter(const Loop &figure, QString idPrefix, SvgText text = SvgText::Inheriting)
        : m_inherits(text == SvgText::Inheriting),
          m_figure(figure),
          m_pixels(figure.scene, figure.scene.cellSize),
          m_idPrefix(std::move(idPrefix))
    {}

    QByteArray write(const QString &title, const Language &say);

private:
    void startLoop();
    void writeGlyph(const Glyph &glyph);
    void writePlacement(const Placement &placement, QPoint boardOrigin);
    void writeGradient(const Fill &fill);
    void writeDefinitions(const BoxShape &shape);
    void writeFont(const Font &font);
    void startOutline(const BoxShape &shape, double inset);
    void writeBox(const BoxShape &shape);
    void writeImage(const BoxShape &shape);
    void writePolygon(const PolygonShape &shape);
    void writeText(const QString &text, const TextShape &shape, QPointF origin);
    void writeColor(const QString &attribute, const QString &opacityAttribute, Color color);
    void writeNumbers(std::initializer_list<std::pair<QString, double>> attributes);
    QString glyphId(qsizetype index) const { return m_idPrefix + QString::number(index); }
    QString gradientId(const Fill &fill) const { return m_idPrefix + u'g' + decimal(m_gradients.indexOf(fill)); }

    bool m_inherits;
    const Loop &m_figure;
    PixelGrid m_pixels;
    QString m_idPrefix;
    QList<QList<PixelShape>> m_glyphs;
    QList<Fill> m_gradients;
    QList<AttachmentPtr> m_attachments;
    QList<BoxShape> m_clips;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

bool isText(const PixelShape &shape)
{
    return std::holds_alternative<TextShape>(shape);
}

QByteArray SvgWriter::write(const QString &title, const Language &say)
{
    const Scene &scene = m_figure.scene;
    const Picture picture = composePicture(m_figure, say);
    m_xml.writeStartElement(u"svg"_s);
    m_xml.writeAttribute(u"xmlns"_s, u"http://www.w3.org/2000/svg"_s);
    m_xml.writeAttribute(u"xmlns:xlink"_s, u"http://www.w3.org/1999/xlink"_s);
    writeNumbers({{u"width"_s, picture.size.width()}, {u"height"_s, picture.size.height()}});
    m_xml.writeAttribute(u"viewBox"_s, u"0 0 %1 %2"_s.arg(picture.size.width()).arg(picture.size.height()));
    if (say != Language())
        m_xml.writeAttribute(u"xml:lang"_s, say.code());
    m_xml.writeAttribute(u"role"_s, u"img"_s);
    m_xml.writeAttribute(u"text-anchor"_s, u"middle"_s);
    m_xml.writeAttribute(u"text-rendering"_s, u"geometricPrecision"_s);
    m_xml.writeAttribute(u"font-family"_s, fontFamilyList(scene.captionText.font));
    m_xml.writeTextElement(u"title"_s, printable(title));
    m_xml.writeTextElement(u"desc"_s, printable(m_figure.description));

    m_xml.writeStartElement(u"defs"_s);
    writeDefinitions(picture.backdrop);
    writeFont(scene.captionText.font);
    for (const Glyph &glyph : scene.glyphs)
        writeGlyph(glyph);
    m_xml.writeEndElement();

    writeBox(picture.backdrop);
    if (m_figure.frameCount > 1)
        startLoop();
    for (const Placement &placement : scene.placements)
        writePlacement(placement, picture.boardOrigin);
    if (m_figure.frameCount > 1)
        m_xml.writeEndElement();
    for (const TextLine &line : picture.lines)
        writeText(line.text, line.shape, {});
    m_xml.writeEndElement();
    return m_bytes + '\n';
}

void SvgWriter::startLoop()
{
    const QString name = u"stonecell-loop%1-%2"_s.arg(m_figure.frameCount).arg(m_figure.frameMilliseconds);
    m_xml.writeTextElement(u"style"_s, cssText(loopRules({u'.' + name}, m_figure)
                                               << CssRule{{u".%1 [style]"_s.arg(name)}, {frameOpacity()}})
                                           .trimmed());
    m_xml.writeStartElement(u"g"_s);
    m_xml.writeAttribute(u"class"_s, name);
}

void SvgWriter::writeGlyph(const Glyph &glyph)
{
    const QList<PixelShape> &shapes = m_glyphs.emplaceBack(toPixels(glyph, m_pixels.cellSize()));
    for (const PixelShape &shape : shapes) {
        if (const auto *box = std::get_if<BoxShape>(&shape))
            writeDefinitions(*box);
        else if (const auto *text = std::get_if<TextShape>(&shape))
            writeFont(text->font);
    }
    if (std::ranges::all_of(shapes, isText))
        return;
    m_xml.writeStartElement(u"g"_s);
    m_xml.writeAttribute(u"id"_s, glyphId(m_glyphs.size() - 1));
    for (const PixelShape &shape : shapes) {
        std::visit(Overloaded{[this](const BoxShape &box) { writeBox(box); },
                              [this](const PolygonShape &polygon) { writePolygon(polygon); }, [](const TextShape &) {}},
                   shape);
    }
    m_xml.writeEndElement();
}

void SvgWriter::writePlacement(const Placement &placement, QPoint boardOrigin)
{
    const QList<PixelShape> &shapes = m_glyphs[placement.glyph];
    const QPoint origin = boardOrigin + m_pixels.topLeft(placement);
    if (!std::ranges::all_of(shapes, isText)) {
        m_xml.writeEmptyElement(u"use"_s);
        m_xml.writeAttribute(u"xlink:href"_s, u'#' + glyphId(placement.glyph));
        writeNumbers({{u"x"_s, origin.x()}, {u"y"_s, origin.y()}});
        if (placement.frames != Frames())
            m_xml.writeAttribute(u"style"_s, cssText(framesStyle(placement.frames)));
        if (placement.frames.from > 0) // A program that knows no CSS shows the first frame.
            m_xml.writeAttribute(u"opacity"_s, u"0"_s);
    }
    for (const PixelShape &shape : shapes) {
        if (const auto *text = std::get_if<TextShape>(&shape))
            writeText(placement.text, *text, origin);
    }
}

void SvgWriter::writeGradient(const Fill &fill)
{
    if (fill.kind == Fill::Kind::Solid || m_gradients.contains(fill))
        return;
    m_gradients.append(fill);
    const bool isRadial = fill.kind == Fill::Kind::Radial;
    m_xml.writeStartElement(isRadial ? u"radialGradient"_s : u"linearGradient"_s);
    m_xml.writeAttribute(u"id"_s, gradientId(fill));
    if (isRadial)
        writeNumbers({{u"cx"_s, fill.centre.x()}, {u"cy"_s, fill.centre.y()}, {u"r"_s, fill.radius}});
    else
        writeNumbers({{u"x2"_s, fill.kind == Fill::Kind::Rightward}, {u"y2"_s, fill.kind == Fill::Kind::Downward}});
    for (const GradientStop &stop : fill.stops) {
        m_xml.writeEmptyElement(u"stop"_s);
        writeNumbers({{u"offset"_s, stop.at}});
        writeColor(u"stop-color"_s, u"stop-opacity"_s, stop.color);
    }
    m_xml.writeEndElement();
}

/// An image is defined once, however many shapes stretch it.
void SvgWriter::writeDefinitions(const BoxShape &shape)
{
    Fill colors = shape.fill;
    const AttachmentPtr image = std::exchange(colors.image, nullptr);
    writeGradient(colors);
    if (image && !m_attachments.contains(image)) {
        m_xml.writeEmptyElement(u"image"_s);
        m_xml.writeAttribute(u"id"_s, m_idPrefix + u'i' + QString::number(m_attachments.size()));
        writeNumbers({{u"width"_s, imageSide}, {u"height"_s, imageSide}});
        m_xml.writeAttribute(u"preserveAspectRatio"_s, u"none"_s);
        m_xml.writeAttribute(u"xlink:href"_s, image->dataUri());
        m_attachments.append(image);
    }
    if (image && (shape.isEllipse || shape.cornerRadius > 0) && !m_clips.contains(shape)) {
        m_xml.writeStartElement(u"clipPath"_s);
        m_xml.writeAttribute(u"id"_s, m_idPrefix + u'c' + QString::number(m_clips.size()));
        startOutline(shape, 0);
        m_xml.writeEndElement();
        m_clips.append(shape);
    }
}

void SvgWriter::writeFont(const Font &font)
{
    if (!font.file || m_attachments.contains(font.file))
        return;
    m_xml.writeTextElement(u"style"_s, cssText(CssRules{fontFaceRule(*font.file)}).trimmed());
    m_attachments.append(font.file);
}

void SvgWriter::writeImage(const BoxShape &shape)
{
    const QRectF &box = shape.box;
    m_xml.writeStartElement(u"g"_s);
    if (const qsizetype clip = m_clips.indexOf(shape); clip >= 0)
        m_xml.writeAttribute(u"clip-path"_s, u"url(#%1c%2)"_s.arg(m_idPrefix).arg(clip));
    m_xml.writeEmptyElement(u"use"_s);
    m_xml.writeAttribute(u"xlink:href"_s, u"#%1i%2"_s.arg(m_idPrefix).arg(m_attachments.indexOf(shape.fill.image)));
    m_xml.writeAttribute(
        u"transform"_s,
        u"matrix(%1 0 0 %2 %3 %4)"_s.arg(decimal(box.width() / imageSide),
                                         decimal((shape.isUpsideDown ? -box.height() : box.height()) / imageSide),
                                         decimal(box.left()), decimal(shape.isUpsideDown ? box.bottom() : box.top())));
    m_xml.writeEndElement();
}

void SvgWriter::startOutline(const BoxShape &shape, double inset)
{
    const QRectF box = shape.box.adjusted(inset, inset, -inset, -inset);
    if (shape.isEllipse) {
        m_xml.writeEmptyElement(u"ellipse"_s);
        writeNumbers({{u"cx"_s, box.center().x()}, {u"cy"_s, box.center().y()}});
        writeNumbers({{u"rx"_s, box.width() / 2}, {u"ry"_s, box.height() / 2}});
    } else {
        m_xml.writeEmptyElement(u"rect"_s);
        writeNumbers({{u"x"_s, box.x()}, {u"y"_s, box.y()}, {u"width"_s, box.width()}, {u"height"_s, box.height()}});
        if (shape.cornerRadius > inset)
            writeNumbers({{u"rx"_s, shape.cornerRadius - inset}});
    }
}

void SvgWriter::writeBox(const BoxShape &shape)
{
    if (shape.fill.image) { // It lies between the colours and the border.
        BoxShape plain = shape;
        plain.fill.image = nullptr;
        const Stroke border = std::exchange(plain.border, {});
        writeBox(plain);
        writeImage(shape);
        writeBox({shape.box, shape.isEllipse, shape.cornerRadius, {}, border});
        return;
    }
    const double inset = shape.border.isVisible() ? shape.border.width / 2 : 0;
    if (std::min(shape.box.width(), shape.box.height()) < 2 * inset || (inset == 0 && !shape.fill.isVisible()))
        return;
    startOutline(shape, inset);
    if (shape.fill.kind == Fill::Kind::Solid)
        writeColor(u"fill"_s, u"fill-opacity"_s, shape.fill.color);
    else
        m_xml.writeAttribute(u"fill"_s, u"url(#%1)"_s.arg(gradientId(shape.fill)));
    if (shape.border.isVisible()) {
        writeColor(u"stroke"_s, u"stroke-opacity"_s, shape.border.color);
        writeNumbers({{u"stroke-width"_s, shape.border.width}});
    }
}

void SvgWriter::writePolygon(const PolygonShape &shape)
{
    QStringList points;
    for (const QPointF point : shape.points)
        points.append(decimal(point.x()) + u',' + decimal(point.y()));
    m_xml.writeEmptyElement(u"polygon"_s);
    m_xml.writeAttribute(u"points"_s, points.join(u' '));
    writeColor(u"fill"_s, u"fill-opacity"_s, shape.color);
}

void SvgWriter::writeText(const QString &text, const TextShape &shape, QPointF origin)
{
    const QPointF anchor = origin + shape.anchor;
    m_xml.writeStartElement(u"text"_s);
    writeNumbers({{u"x"_s, anchor.x()}, {u"y"_s, anchor.y()}, {u"font-size"_s, shape.font.size}});
    if (const Font &usual = m_figure.scene.captionText.font;
        !m_inherits || shape.font.families != usual.families || shape.font.file != usual.file)
        m_xml.writeAttribute(u"font-family"_s, fontFamilyList(shape.font));
    if (shape.alignment != TextShape::Alignment::Centre)
        m_xml.writeAttribute(u"text-anchor"_s, shape.alignment == TextShape::Alignment::Left ? u"start"_s : u"end"_s);
    else if (!m_inherits)
        m_xml.writeAttribute(u"text-anchor"_s, u"middle"_s);
    if (shape.font.isBold)
        m_xml.writeAttribute(u"font-weight"_s, u"bold"_s);
    if (shape.font.isItalic)
        m_xml.writeAttribute(u"font-style"_s, u"italic"_s);
    writeColor(u"fill"_s, u"fill-opacity"_s, shape.color);
    m_xml.writeCharacters(printable(text));
    m_xml.writeEndElement();
}

void SvgWriter::writeColor(const QString &attribute, const QString &opacityAttribute, Color color)
{
    m_xml.writeAttribute(attribute, color.withAlpha(0xff).hex());
    if (color.alpha != 0xff)
        m_xml.writeAttribute(opacityAttribute, decimal(color.alpha / 255.0));
}

void SvgWriter::writeNumbers(std::initializer_list<std::pair<QString, double>> attributes)
{
    for (const auto &[name, value] : attributes)
        m_xml.writeAttribute(name, decimal(value));
}

} // namespace

QByteArray svgPicture(const Loop &figure, const QString &title, const Language &say, SvgText text)
{
    // Ids are global once pictures are pasted into one page, so they start with a fingerprint of what they define.
    Loop definitions{{figure.scene}};
    definitions.scene.placements.clear();
    const QString prefix = u's' + fingerprint(QString::fromUtf8(SvgWriter(definitions, {}).write({}, {}))) + u'-';
    return SvgWriter(figure, prefix, text).write(title, say);
}

} // namespace stonecell
