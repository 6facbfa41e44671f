#include "core/style/Values.h"

#include "core/base/Limits.h"

#include <cmath>

namespace stonecell {
namespace {

/// The number in the next token, if the unit follows it and it lies within ±largest.
std::optional<double> peekNumber(const TokenStream &tokens, QStringView unit, double largest)
{
    const Token &token = tokens.peek();
    if (token.kind != Token::Kind::Word || !token.text.endsWith(unit, Qt::CaseInsensitive))
        return std::nullopt;
    bool isNumber = false;
    const double number = token.text.chopped(unit.size()).toDouble(&isNumber);
    return isNumber && std::abs(number) <= largest ? std::optional(number) : std::nullopt;
}

Result<Length> readSignedLength(TokenStream &tokens, double mostCells = 8, double mostPixels = limits::cellPixels)
{
    for (const QStringView unit : {QStringView(u"em"), QStringView(u"px"), QStringView(u"")}) {
        const bool isPixels = unit != u"em";
        if (const auto number = peekNumber(tokens, unit, isPixels ? mostPixels : mostCells)) {
            tokens.take();
            return Length{*number, isPixels};
        }
    }
    return tokens.expected(
        Tr::tr("a length such as 0.5em or 12, of at most %1em or %2 pixels").arg(mostCells).arg(mostPixels));
}

Result<FileUse> readFileUse(TokenStream &tokens, QStringView mimeGroup, const QString &expectation)
{
    if (tokens.acceptWord(u"none"))
        return FileUse{};
    const Token &token = tokens.peek();
    if (token.kind != Token::Kind::Uri || (token.attachment && !token.attachment->mimeType.startsWith(mimeGroup)))
        return tokens.expected(expectation);
    const Token uri = tokens.take();
    return FileUse{uri.text, uri.attachment};
}

/// Reads "(1, 2, 3)", "(1, 2, 3, 0.5)" or "(1 2 3 / 50%)".
Result<Color> readChannels(TokenStream &tokens)
{
    if (!tokens.accept(u'('))
        return tokens.expected(quoted(u"("));
    std::array<quint8, 4> channels{0, 0, 0, 0xff};
    for (size_t i = 0; i < channels.size() && (i < 3 || !tokens.peek().is(u')')); ++i) {
        if (i > 0 && !tokens.accept(u','))
            tokens.accept(u'/');
        const double full = tokens.peek().text.endsWith(u'%') ? 100 : i < 3 ? 255 : 1;
        const double number = peekNumber(tokens, full == 100 ? u"%" : u"", full).value_or(-1);
        if (number < 0)
            return tokens.expected(Tr::tr("a number from 0 to %1").arg(full));
        tokens.take();
        channels[i] = quint8(std::lround(255 * number / full));
    }
    if (!tokens.accept(u')'))
        return tokens.expected(quoted(u")"));
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

/// Reads ", colour [position], ...)" and spreads the stops that have no position between their neighbours.
Result<Fill> readStops(TokenStream &tokens, Fill fill)
{
    constexpr double unplaced = -1;
    do {
        const Result<Color> color = readColor(tokens);
        if (!color)
            return failure(color);
        const Result<double> at = tokens.peek().kind == Token::Kind::Word ? readPercentage(tokens) : unplaced;
        if (!at)
            return failure(at);
        fill.stops.append({std::min(*at, 1.0), *color});
    } while (tokens.accept(u','));
    if (fill.stops.size() < 2)
        return tokens.expected(Tr::tr("a comma and a second colour"));
    if (!tokens.accept(u')'))
        return tokens.expected(quoted(u")"));

    QList<GradientStop> &stops = fill.stops;
    stops.first().at = std::max(stops.first().at, 0.0);
    if (stops.last().at == unplaced)
        stops.last().at = 1;
    for (qsizetype i = 1; i < stops.size(); ++i) {
        qsizetype placed = i;
        while (stops[placed].at == unplaced)
            ++placed;
        stops[i].at = stops[i - 1].at + std::max(0.0, stops[placed].at - stops[i - 1].at) / double(placed - i + 1);
    }
    return fill;
}

Result<Fill> readLinearGradient(TokenStream &tokens)
{
    Fill fill{.kind = Fill::Kind::Downward};
    if (tokens.acceptWord(u"to")) {
        const Result<qsizetype> direction = readKeyword(tokens, {u"bottom"_s, u"right"_s});
        if (!direction)
            return failure(direction);
        fill.kind = *direction == 0 ? Fill::Kind::Downward : Fill::Kind::Rightward;
        if (!tokens.accept(u','))
            return tokens.expected(quoted(u","));
    }
    return readStops(tokens, fill);
}

Result<Fill> readRadialGradient(TokenStream &tokens)
{
    Fill fill{.kind = Fill::Kind::Radial, .centre = {0.5, 0.5}, .radius = 0.5};
    const bool hasRadius = tokens.peek().text.endsWith(u'%');
    const Result<double> radius = hasRadius ? readPercentage(tokens) : fill.radius;
    if (!radius)
        return failure(radius);
    fill.radius = *radius;

    const bool hasCentre = tokens.acceptWord(u"at");
    for (qreal *coordinate : {&fill.centre.rx(), &fill.centre.ry()}) {
        const Result<double> share = hasCentre ? readPercentage(tokens) : *coordinate;
        if (!share)
            return failure(share);
        *coordinate = *share;
    }
    if ((hasRadius || hasCentre) && !tokens.accept(u','))
        return tokens.expected(quoted(u","));
    return readStops(tokens, fill);
}

} // namespace

Result<Color> readColor(TokenStream &tokens)
{
    if (tokens.acceptWord(u"rgb") || tokens.acceptWord(u"rgba"))
        return readChannels(tokens);
    const std::optional<Color> color = Color::parse(tokens.peek().text);
    if (!color)
        return tokens.expected(Tr::tr("a colour, such as #c0ffee or teal"));
    tokens.take();
    return *color;
}

Result<Fill> readFill(TokenStream &tokens)
{
    if (tokens.acceptWord(u"none"))
        return Fill{};
    if (tokens.peek().kind == Token::Kind::Uri)
        return failure(Tr::tr("a background is a colour or a gradient; a file goes in the property \"image\""),
                       tokens.peek().location);
    const bool isLinear = tokens.acceptWord(u"linear-gradient");
    if (!isLinear && !tokens.acceptWord(u"radial-gradient"))
        return readColor(tokens).map([](Color color) { return Fill{.color = color}; });
    if (!tokens.accept(u'('))
        return tokens.expected(quoted(u"("));
    return isLinear ? readLinearGradient(tokens) : readRadialGradient(tokens);
}

Result<Length> readLength(TokenStream &tokens)
{
    if (tokens.peek().text.startsWith(u'-'))
        return tokens.expected(Tr::tr("a length that is not negative"));
    return readSignedLength(tokens);
}

Result<Length> readCoordinate(TokenStream &tokens)
{
    constexpr int mostCells = 100;
    return readSignedLength(tokens, mostCells, limits::pictureSide);
}

Result<Length> readExtent(TokenStream &tokens)
{
    return tokens.peek().text.startsWith(u'-') ? readLength(tokens) : readCoordinate(tokens);
}

Result<double> readScale(TokenStream &tokens)
{
    const double number = peekNumber(tokens, u"", 10).value_or(0);
    if (number <= 0)
        return tokens.expected(Tr::tr("a number above 0 and up to 10"));
    tokens.take();
    return number;
}

Result<int> readCount(TokenStream &tokens)
{
    const double number = peekNumber(tokens, u"", limits::stackCopies).value_or(-1);
    if (number < 0 || number != std::floor(number))
        return tokens.expected(Tr::tr("a whole number up to %1").arg(limits::stackCopies));
    tokens.take();
    return int(number);
}

Result<bool> readTruth(TokenStream &tokens)
{
    return readKeyword(tokens, {u"false"_s, u"true"_s}).map([](qsizetype index) { return index == 1; });
}

Result<bool> readBoldness(TokenStream &tokens)
{
    const std::optional<double> weight = peekNumber(tokens, u"", 1000);
    if (!weight)
        return readKeyword(tokens, {u"normal"_s, u"bold"_s}).map([](qsizetype index) { return index == 1; });
    tokens.take();
    return *weight >= 600;
}

Result<QString> readText(TokenStream &tokens)
{
    if (tokens.peek().kind != Token::Kind::Word && tokens.peek().kind != Token::Kind::String)
        return tokens.expected(Tr::tr("a word, or text in quotation marks"));
    return tokens.take().text;
}

Result<FileUse> readImage(TokenStream &tokens)
{
    return readFileUse(tokens, u"image/", Tr::tr("none, or an image such as uri(\"wood.jpg\")"));
}

Result<FileUse> readFontFile(TokenStream &tokens)
{
    return readFileUse(tokens, u"font/",
                       Tr::tr("none, or a font file such as uri(\"sans.ttf\"); font-family takes a font's name"));
}

Result<double> readPercentage(TokenStream &tokens)
{
    const std::optional<double> number = peekNumber(tokens, u"%", 400);
    if (!number || *number < 0)
        return tokens.expected(Tr::tr("a percentage, such as 40%"));
    tokens.take();
    return *number / 100;
}

Result<int> readCellSize(TokenStream &tokens)
{
    const double number =
        peekNumber(tokens, u"px", limits::cellPixels).value_or(peekNumber(tokens, u"", limits::cellPixels).value_or(0));
    if (number < 1 || number != std::floor(number))
        return tokens.expected(Tr::tr("a whole number of pixels from 1 to %1").arg(limits::cellPixels));
    tokens.take();
    return int(number);
}

Result<ShadowStyle> readShadow(TokenStream &tokens)
{
    ShadowStyle shadow;
    if (tokens.acceptWord(u"none"))
        return shadow;
    for (Length *part : {&shadow.x, &shadow.y, &shadow.blur}) {
        const Result<Length> length = part == &shadow.blur ? readLength(tokens) : readSignedLength(tokens);
        if (!length)
            return failure(length);
        *part = *length;
    }
    return readColor(tokens).map([&shadow](Color color) {
        shadow.color = color;
        return shadow;
    });
}

Result<QStringList> readFontFamilies(TokenStream &tokens)
{
    // Names go into pages as they are, so they may hold nothing that means something in CSS or XML.
    const auto isSafe = [](QChar letter) { return letter.isLetterOrNumber() || QStringView(u" -_.").contains(letter); };
    QStringList families;
    do {
        QStringList words;
        while (!tokens.peek().text.isEmpty() && std::ranges::all_of(tokens.peek().text, isSafe))
            words.append(tokens.take().text);
        if (words.isEmpty())
            return tokens.expected(Tr::tr("the name of a font"));
        families.append(words.join(u' '));
    } while (tokens.accept(u','));
    return families;
}

Result<qsizetype> readKeyword(TokenStream &tokens, const QStringList &choices)
{
    for (qsizetype i = 0; i < choices.size(); ++i) {
        if (tokens.acceptWord(choices[i]))
            return i;
    }
    return tokens.expected(Tr::tr("one of %1").arg(choices.join(u", ")));
}

} // namespace stonecell
