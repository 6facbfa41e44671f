#include "core/style/Properties.h"

#include "core/style/Values.h"

#include <QHash>

namespace stonecell {
namespace {

using PropertyReader = std::function<Result<Declaration>(TokenStream &)>;

template<typename Member, typename Reader>
PropertyReader property(Member member, const Reader &read)
{
    return [=](TokenStream &tokens) {
        return read(tokens).map(
            [=](const auto &value) { return Declaration([=](Style &style) { style.*member = value; }); });
    };
}

/// A property whose keywords stand for the values 0, 1, 2... of an enum or a bool.
template<typename Value, typename Owner>
PropertyReader keywordProperty(Value Owner::*member, const QStringList &keywords)
{
    return property(member, [keywords](TokenStream &tokens) {
        return readKeyword(tokens, keywords).map([](qsizetype index) { return static_cast<Value>(index); });
    });
}

const QHash<QString, PropertyReader> &properties()
{
    static const QHash<QString, PropertyReader> table{
        {u"arrow-size"_s, property(&Style::arrowSize, readLength)},
        {u"background"_s, property(&Style::background, readFill)},
        {u"baseline"_s, property(&Style::baseline, readPercentage)},
        {u"border-color"_s, property(&Style::borderColor, readColor)},
        {u"border-radius"_s, property(&Style::borderRadius, readLength)},
        {u"border-width"_s, property(&Style::borderWidth, readLength)},
        {u"cell-size"_s, property(&Style::cellSize, readCellSize)},
        {u"color"_s, property(&Style::color, readColor)},
        {u"display"_s, keywordProperty(&Style::isDisplayed, {u"none"_s, u"block"_s})},
        {u"font-family"_s, property(&Style::fontFamilies, readFontFamilies)},
        {u"font-size"_s, property(&Style::fontSize, readLength)},
        {u"font-style"_s, keywordProperty(&Style::isItalic, {u"normal"_s, u"italic"_s})},
        {u"font-weight"_s, keywordProperty(&Style::isBold, {u"normal"_s, u"bold"_s})},
        {u"gap"_s, property(&Style::gap, readLength)},
        {u"line-width"_s, property(&Style::lineWidth, readLength)},
        {u"padding"_s, property(&Style::padding, readLength)},
        {u"shadow"_s, property(&Style::shadow, readShadow)},
        {u"shape"_s, keywordProperty(&Style::outline, {u"rectangle"_s, u"ellipse"_s, u"triangle"_s, u"cross"_s})},
        {u"size"_s, property(&Style::size, readLength)},
        {u"text-transform"_s, keywordProperty(&Style::isLowerCase, {u"none"_s, u"lowercase"_s})},
    };
    return table;
}

} // namespace

Result<Declaration> readDeclaration(const Token &name, TokenStream &value)
{
    const PropertyReader read = properties().value(name.text.toLower());
    if (!read)
        return failure(Tr::tr("there is no property named %1").arg(quoted(name.text)), name.location);
    Result<Declaration> declaration = read(value);
    if (declaration && !value.atEnd())
        return value.expected(quoted(u";"));
    return declaration;
}

} // namespace stonecell
