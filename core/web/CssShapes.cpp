#include "core/web/CssShapes.h"

#include "core/base/Strings.h"
#include "core/web/CssSheet.h"
#include "core/web/Markup.h"

#include <QStringBuilder>

namespace stonecell {
namespace {

QString withUnit(double number, QStringView unit)
{
    const QString digits = decimal(number);
    return digits == u"0" ? digits : QString(digits % unit);
}

QString percent(double share)
{
    return withUnit(100 * share, u"%");
}

QString cssColor(Color color)
{
    const QString hex = color.hex();
    const bool isShort = hex.size() == 7 && hex[1] == hex[2] && hex[3] == hex[4] && hex[5] == hex[6];
    return isShort ? u"#"_s + hex[1] + hex[3] + hex[5] : hex;
}

QString em(double cells)
{
    return withUnit(cells, u"em");
}

/// A length that does not depend on the font size.
QString inCells(double cells)
{
    return u"calc("_s % decimal(cells) % u"*var(--c))"_s;
}

/// In whole pixels, and at least one, at whatever size the cells have.
QString strokeWidth(const Stroke &stroke, CssSheet &sheet)
{
    const QString exact = decimal(stroke.width) % u"*var(--c)"_s;
    return sheet.variableFor(u"max(1px,"_s % exact % u')', u"max(1px,round("_s % exact % u",1px))"_s);
}

QString colorsOf(const Fill &fill)
{
    QString stops;
    for (const GradientStop &stop : fill.stops)
        stops += u",%1 %2"_s.arg(cssColor(stop.color), percent(stop.at));
    switch (fill.kind) {
    case Fill::Kind::Solid:
        return cssColor(fill.color);
    case Fill::Kind::Downward:
        return u"linear-gradient(to bottom%1)"_s.arg(stops);
    case Fill::Kind::Rightward:
        return u"linear-gradient(to right%1)"_s.arg(stops);
    case Fill::Kind::Radial:
        break;
    }
    if (fill.radius == 0.5 && fill.centre == QPointF(0.5, 0.5))
        return u"radial-gradient(closest-side%1)"_s.arg(stops);
    return u"radial-gradient(%1 %1 at %2 %3%4)"_s.arg(percent(fill.radius), percent(fill.centre.x()),
                                                      percent(fill.centre.y()), stops);
}

CssDeclarations lookOf(const BoxShape &shape, CssSheet &sheet)
{
    CssDeclarations look;
    if (shape.isEllipse || shape.cornerRadius > 0)
        look.append({u"border-radius"_s, shape.isEllipse ? u"50%"_s : em(shape.cornerRadius)});
    if (shape.fill.isVisible())
        look.append(
            {u"background"_s, cssFill(shape.fill, sheet) + (shape.border.isVisible() ? u" border-box"_s : QString())});
    if (shape.isUpsideDown)
        look.append({u"transform"_s, u"scaleY(-1)"_s});
    if (shape.border.isVisible())
        look.append(
            {u"border"_s, u"%1 solid %2"_s.arg(strokeWidth(shape.border, sheet), cssColor(shape.border.color))});
    if (const Shadow &shadow = shape.shadow; shadow.color.isVisible()) {
        look.append({u"box-shadow"_s, u"%1 %2 %3 %4"_s.arg(em(shadow.offset.x()), em(shadow.offset.y()),
                                                           em(shadow.blur), shadow.color.hex())});
    }
    return look;
}

CssDeclarations sizeOf(QSizeF size)
{
    return {{u"width"_s, em(size.width())}, {u"height"_s, em(size.height())}};
}

} // namespace

QString cssFill(const Fill &fill, CssSheet &sheet)
{
    if (!fill.image) // A gradient is long, and several looks often share one.
        return fill.kind == Fill::Kind::Solid ? colorsOf(fill) : sheet.variableFor(colorsOf(fill));
    return u"%1 0 0/100% 100% border-box,"_s.arg(sheet.variableFor(u"url(%1)"_s.arg(fill.image->dataUri())))
           + colorsOf(fill);
}

QString cssLayers(const LineShape &shape, CssSheet &sheet)
{
    const bool isHorizontal = shape.isHorizontal();
    const double from = isHorizontal ? shape.line.x1() : shape.line.y1();
    const double to = isHorizontal ? shape.line.x2() : shape.line.y2();
    const QString width = strokeWidth(shape.stroke, sheet);

    // An end within the cell runs on by half the width, which squares the corners of the board.
    const int innerEnds = (from > 0) + (to < 1);
    QString length = percent(to - from);
    if (innerEnds > 0)
        length = sheet.variableFor(u"calc(%1 + %2*%3)"_s.arg(length, width, decimal(innerEnds / 2.0)));
    const QString along = innerEnds == 2 ? u"calc(%1 - %2/2)"_s.arg(inCells(from), width) : percent(from > 0);
    const QString across = percent(isHorizontal ? shape.line.y1() : shape.line.x1());

    // Unlike a background colour, an image can be sized and placed.
    const QString image = sheet.variableFor(u"linear-gradient(%1 0 0) no-repeat"_s.arg(shape.stroke.color.hex()));
    return (isHorizontal ? u"%1 %2 %3/%4 %5"_s : u"%1 %3 %2/%5 %4"_s).arg(image, along, across, length, width);
}

QString cssLayers(const LatticeShape &shape, CssSheet &sheet)
{
    return u"linear-gradient(%1 %2,#0000 0) 0 0/1em 1em,linear-gradient(90deg,%1 %2,#0000 0) 0 0/1em 1em"_s.arg(
        shape.stroke.color.hex(), strokeWidth(shape.stroke, sheet));
}

CssDeclarations cssPseudoElement(const BoxShape &shape, CssSheet &sheet)
{
    // As insets, opposite sides round alike, and a stone stays in the middle of its cell.
    QStringList insets{em(shape.box.top()), em(1 - shape.box.right()), em(1 - shape.box.bottom()),
                       em(shape.box.left())};
    if (insets.count(insets.first()) == insets.size())
        insets.resize(1);
    return CssDeclarations{{u"content"_s, u"''"_s}, {u"inset"_s, insets.join(u' ')}} + lookOf(shape, sheet);
}

CssDeclarations cssWholeSpan(const BoxShape &shape, CssSheet &sheet)
{
    return (shape.box.size() == QSizeF(1, 1) ? CssDeclarations() : sizeOf(shape.box.size())) + lookOf(shape, sheet);
}

CssDeclarations cssPseudoElement(const PolygonShape &shape, QSize glyphSize)
{
    QStringList points;
    for (const QPointF point : shape.points)
        points.append(em(point.x()) + u' ' + em(point.y()));
    return CssDeclarations{{u"content"_s, u"''"_s}, {u"inset"_s, u"0"_s}} + sizeOf(glyphSize)
           + CssDeclarations{{u"background"_s, cssColor(shape.color)},
                             {u"clip-path"_s, u"polygon(%1)"_s.arg(points.join(u','))}};
}

CssDeclarations cssTextSpan(const TextShape &shape, CssSheet &sheet)
{
    static const QStringList justifications{u"flex-start"_s, {}, u"flex-end"_s};
    const Font &font = shape.font;
    if (font.file)
        sheet.addGlobalRule(fontFaceRule(*font.file));
    CssDeclarations span{
        {u"color"_s, cssColor(shape.color)},
        {u"font"_s, u"%1%2%3/0 %4"_s.arg(font.isItalic ? u"italic "_s : QString(), font.isBold ? u"bold "_s : QString(),
                                         inCells(font.size), sheet.variableFor(fontFamilyList(font)))},
        {u"--b"_s, em(shape.anchor.y())}};
    if (const QString &justification = justifications[int(shape.alignment)]; !justification.isEmpty())
        span.append({u"justify-content"_s, justification});
    return span;
}

CssDeclarations cssLegibleTextSpan(const TextShape &shape, CssSheet &sheet)
{
    // Larger text is legible as it is, and smaller must leave room for a mark around it.
    constexpr double smallest = 0.4;
    constexpr double largest = 0.5;
    CssDeclarations span = cssTextSpan(shape, sheet);
    if (shape.font.size < smallest || shape.font.size >= largest)
        return span;
    const QString size = decimal(shape.font.size);
    const QString growth =
        sheet.variableFor(u"clamp(0px,10px - %1*var(--c),%2*var(--c))"_s.arg(size, decimal(0.56 - shape.font.size)));
    std::ranges::find(span, u"--b"_s, &CssDeclaration::property)->value =
        u"calc(%1 + %2*.4)"_s.arg(em(shape.anchor.y()), growth);
    return span
           + CssDeclarations{{u"font-size"_s, u"calc(%1*var(--c) + %2)"_s.arg(size, growth)},
                             {u"letter-spacing"_s, u"calc(%1*-.42)"_s.arg(growth)},
                             {u"text-indent"_s, u"calc(%1*-.42)"_s.arg(growth)}};
}

} // namespace stonecell
