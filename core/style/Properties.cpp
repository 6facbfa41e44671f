#include "core/style/Properties.h"

#include "core/style/Values.h"
#include "core/style/Vocabulary.h"

#include <QMap>

namespace stonecell {
namespace {

using Setter = std::function<void(Style &)>;

struct Property
{
    std::function<Setter(TokenStream &)> read;
    bool isInherited = false;
};

template<typename Value, typename Owner, typename Reader>
Property property(Value Owner::*member, const Reader &read)
{
    const auto readSetter = [=](TokenStream &tokens) {
        return Setter([member, value = read(tokens)](Style &style) { style.*member = value; });
    };
    return {readSetter, std::is_same_v<Owner, InheritedStyle>};
}

/// A property whose keywords stand for the values 0, 1, 2... of an enum or a bool.
template<typename Value, typename Owner>
Property keywordProperty(Value Owner::*member, const QStringList &keywords)
{
    return property(member, [keywords](TokenStream &tokens) { return Value(readKeyword(tokens, keywords)); });
}

Setter readImageSetter(TokenStream &tokens)
{
    return [image = readImage(tokens)](Style &style) {
        style.image = image;
        style.setsImage = true;
    };
}

const QMap<QString, Property> &properties()
{
    static const QMap<QString, Property> table{
        {u"arrow-size"_s, property(&Style::arrowSize, readLength)},
        {u"background"_s, property(&Style::background, readFill)},
        {u"baseline"_s, property(&Style::baseline, readPercentage)},
        {u"border-color"_s, property(&Style::borderColor, readColor)},
        {u"border-radius"_s, property(&Style::borderRadius, readLength)},
        {u"border-width"_s, property(&Style::borderWidth, readLength)},
        {u"cell-size"_s, property(&Style::cellSize, readCellSize)},
        {u"color"_s, property(&Style::color, readColor)},
        {u"count-position"_s, keywordProperty(&Style::countLiesOnLast, {u"next"_s, u"last"_s})},
        {u"diestyle"_s, keywordProperty(&Style::showsDigit, {u"dot"_s, u"numeric"_s})},
        {u"display"_s, keywordProperty(&Style::isDisplayed, {u"none"_s, u"block"_s})},
        {u"eyesize"_s, property(&Style::pipSize, readLength)},
        {u"fill"_s, keywordProperty(&Style::isFilled, {u"false"_s, u"true"_s})},
        {u"flip"_s, keywordProperty(&Style::isFlipped, {u"false"_s, u"true"_s})},
        {u"font"_s, property(&Style::fontFile, readFontFile)},
        {u"font-family"_s, property(&Style::fontFamilies, readFontFamilies)},
        {u"font-size"_s, property(&Style::fontSize, readLength)},
        {u"font-style"_s, keywordProperty(&Style::isItalic, {u"normal"_s, u"italic"_s})},
        {u"font-weight"_s, property(&Style::isBold, readBoldness)},
        {u"gap"_s, property(&Style::gap, readLength)},
        {u"height"_s, property(&Style::height, readExtent)},
        {u"hide_count"_s, keywordProperty(&Style::hidesCount, {u"false"_s, u"true"_s})},
        {u"image"_s, {readImageSetter, true}},
        {u"initialCube"_s, property(&Style::textForOne, readText)},
        {u"line-width"_s, property(&Style::lineWidth, readLength)},
        {u"mag"_s, property(&Style::magnification, readScale)},
        {u"max_count"_s, property(&Style::mostCopies, readCount)},
        {u"padding"_s, property(&Style::padding, readLength)},
        {u"shadow"_s, property(&Style::shadow, readShadow)},
        {u"shape"_s, keywordProperty(&Style::outline, {u"rectangle"_s, u"ellipse"_s, u"triangle"_s, u"cross"_s})},
        {u"size"_s, property(&Style::size, readLength)},
        {u"text"_s, property(&Style::text, readText)},
        {u"text-align"_s, keywordProperty(&Style::alignment, {u"left"_s, u"center"_s, u"right"_s})},
        {u"text-color"_s, property(&Style::textColor, readColor)},
        {u"text-transform"_s, keywordProperty(&Style::isLowerCase, {u"none"_s, u"lowercase"_s})},
        {u"width"_s, property(&Style::width, readExtent)},
        {u"x"_s, property(&Style::x, readCoordinate)},
        {u"x_offset"_s, property(&Style::stepX, readCoordinate)},
        {u"x_offset2"_s, property(&Style::wrapX, readCoordinate)},
        {u"y"_s, property(&Style::y, readCoordinate)},
        {u"y_offset"_s, property(&Style::stepY, readCoordinate)},
        {u"y_offset2"_s, property(&Style::wrapY, readCoordinate)},
    };
    return table;
}

QString folded(const QString &name)
{
    return name.toLower().replace(u'_', u'-');
}

QString complaintAbout(const QString &name)
{
    // Where CSS has another word for the same thing, the spelling is no guide.
    static const QMap<QString, QString> fromCss{{u"background-color"_s, u"background"_s},
                                                {u"background-image"_s, u"image"_s},
                                                {u"border"_s, u"border-width"_s},
                                                {u"left"_s, u"x"_s},
                                                {u"stroke"_s, u"border-color"_s},
                                                {u"stroke-width"_s, u"line-width"_s},
                                                {u"top"_s, u"y"_s}};
    return withNearest(Tr::tr("there is no property named %1").arg(quoted(name)), fromCss.value(folded(name), name),
                       propertyNames());
}

} // namespace

QStringList propertyNames()
{
    return properties().keys();
}

QString propertyNamed(const QString &name)
{
    static const QMap<QString, QString> byFoldedName = [] {
        QMap<QString, QString> names;
        for (const QString &known : propertyNames())
            names.insert(folded(known), known);
        return names;
    }();
    return byFoldedName.value(folded(name));
}

Result<Declaration> readDeclaration(const Token &name, const QList<Token> &value)
{
    const auto known = properties().find(propertyNamed(name.text));
    if (known == properties().end())
        return failure(complaintAbout(name.text), name.location);
    TokenStream tokens(value);
    const Setter setter = known->read(tokens);
    if (!tokens.atEnd())
        tokens.failExpecting(quoted(u";"));
    if (!tokens.status())
        return failure(tokens.status());
    return Declaration{known.key(), spelling(value), known->isInherited, setter};
}

} // namespace stonecell
