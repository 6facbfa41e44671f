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

std::optional<double> peekPixels(const TokenStream &tokens, double largest)
{
    return peekNumber(tokens, tokens.peek().text.endsWith(u"px", Qt::CaseInsensitive) ? u"px" : u"", largest);
}

Length readSignedLength(TokenStream &tokens, double mostCells = 8, double mostPixels = limits::cellPixels)
{
    const std::optional<double> cells = peekNumber(tokens, u"em", mostCells);
    const std::optional<double> pixels = peekPixels(tokens, mostPixels);
    if (!cells && !pixels)
        tokens.failExpecting(
            Tr::tr("a length such as 0.5em or 12, of at most %1em or %2 pixels").arg(mostCells).arg(mostPixels));
    tokens.take();
    return cells ? Length{*cells} : Length{pixels.value_or(0), true};
}

FileUse readFileUse(TokenStream &tokens, QStringView mimeGroup, const QString &expectation)
{
    if (tokens.acceptWord(u"none"))
        return {};
    const Token &uri = tokens.peek();
    tokens.expect(uri.kind == Token::Kind::Uri && (!uri.attachment || uri.attachment->mimeType.startsWith(mimeGroup)),
                  expectation);
    return {uri.text, uri.attachment};
}

/// Reads "(1, 2, 3)", "(1, 2, 3, 0.5)" or "(1 2 3 / 50%)".
Color readChannels(TokenStream &tokens)
{
    tokens.expect(u'(');
    std::array<quint8, 4> channels{0, 0, 0, 0xff};
    for (size_t i = 0; i < channels.size() && (i < 3 || !tokens.peek().is(u')')); ++i) {
        if (i > 0 && !tokens.accept(u','))
            tokens.accept(u'/');
        const double full = tokens.peek().text.endsWith(u'%') ? 100 : i < 3 ? 255 : 1;
        const double number = peekNumber(tokens, full == 100 ? u"%" : u"", full).value_or(-1);
        tokens.expect(number >= 0, Tr::tr("a number from 0 to %1").arg(full));
        channels[i] = quint8(std::lround(255 * number / full));
    }
    tokens.expect(u')');
    return {channels[0], channels[1], channels[2], channels[3]};
}

/// Reads "colour [position], ...)" and spreads the stops that have no position between their neighbours.
QList<GradientStop> readStops(TokenStream &tokens)
{
    constexpr double unplaced = -1;
    QList<GradientStop> stops;
    do {
        const Color color = readColor(tokens);
        stops.append(
            {tokens.peek().kind == Token::Kind::Word ? std::min(readPercentage(tokens), 1.0) : unplaced, color});
    } while (tokens.accept(u','));
    if (stops.size() < 2)
        tokens.failExpecting(Tr::tr("a comma and a second colour"));
    tokens.expect(u')');

    stops.first().at = std::max(stops.first().at, 0.0);
    if (stops.last().at == unplaced)
        stops.last().at = 1;
    for (qsizetype i = 1; i < stops.size(); ++i) {
        qsizetype placed = i;
        while (stops[placed].at == unplaced)
            ++placed;
        stops[i].at = stops[i - 1].at + std::max(0.0, stops[placed].at - stops[i - 1].at) / double(placed - i + 1);
    }
    return stops;
}

Fill readLinearGradient(TokenStream &tokens)
{
    tokens.expect(u'(');
    bool isRightward = false;
    if (tokens.acceptWord(u"to")) {
        isRightward = readKeyword(tokens, {u"bottom"_s, u"right"_s}) == 1;
        tokens.expect(u',');
    }
    return {.kind = isRightward ? Fill::Kind::Rightward : Fill::Kind::Downward, .stops = readStops(tokens)};
}

Fill readRadialGradient(TokenStream &tokens)
{
    tokens.expect(u'(');
    const bool hasRadius = tokens.peek().text.endsWith(u'%');
    const double radius = hasRadius ? readPercentage(tokens) : 0.5;
    const bool hasCentre = tokens.acceptWord(u"at");
    const double x = hasCentre ? readPercentage(tokens) : 0.5;
    const double y = hasCentre ? readPercentage(tokens) : 0.5;
    if (hasRadius || hasCentre)
        tokens.expect(u',');
    return {.kind = Fill::Kind::Radial, .stops = readStops(tokens), .centre = {x, y}, .radius = radius};
}

} // namespace

Color readColor(TokenStream &tokens)
{
    if (tokens.acceptWord(u"rgb") || tokens.acceptWord(u"rgba"))
        return readChannels(tokens);
    const std::optional<Color> color = Color::parse(tokens.peek().text);
    tokens.expect(color.has_value(), Tr::tr("a colour, such as #c0ffee or teal"));
    return color.value_or(Color());
}

Fill readFill(TokenStream &tokens)
{
    if (tokens.acceptWord(u"none"))
        return {};
    if (tokens.acceptWord(u"linear-gradient"))
        return readLinearGradient(tokens);
    if (tokens.acceptWord(u"radial-gradient"))
        return readRadialGradient(tokens);
    if (tokens.peek().kind == Token::Kind::Uri)
        tokens.fail(Tr::tr("a background is a colour or a gradient; a file goes in the property \"image\""),
                    tokens.peek().location);
    return {.color = readColor(tokens)};
}

Length readLength(TokenStream &tokens)
{
    if (tokens.peek().text.startsWith(u'-'))
        tokens.failExpecting(Tr::tr("a length that is not negative"));
    return readSignedLength(tokens);
}

Length readCoordinate(TokenStream &tokens)
{
    constexpr int mostCells = 100;
    return readSignedLength(tokens, mostCells, limits::pictureSide);
}

Length readExtent(TokenStream &tokens)
{
    return tokens.peek().text.startsWith(u'-') ? readLength(tokens) : readCoordinate(tokens);
}

double readScale(TokenStream &tokens)
{
    const double number = peekNumber(tokens, u"", 10).value_or(0);
    tokens.expect(number > 0, Tr::tr("a number above 0 and up to 10"));
    return number;
}

int readCount(TokenStream &tokens)
{
    const double number = peekNumber(tokens, u"", limits::stackCopies).value_or(-1);
    tokens.expect(number >= 0 && number == std::floor(number),
                  Tr::tr("a whole number up to %1").arg(limits::stackCopies));
    return int(number);
}

bool readBoldness(TokenStream &tokens)
{
    const std::optional<double> weight = peekNumber(tokens, u"", 1000);
    if (!weight)
        return readKeyword(tokens, {u"normal"_s, u"bold"_s}) == 1;
    tokens.take();
    return *weight >= 600;
}

QString readText(TokenStream &tokens)
{
    return tokens.expect(tokens.peek().isWordOrString(), Tr::tr("a word, or text in quotation marks")).text;
}

FileUse readImage(TokenStream &tokens)
{
    return readFileUse(tokens, u"image/", Tr::tr("none, or an image such as uri(\"wood.jpg\")"));
}

FileUse readFontFile(TokenStream &tokens)
{
    return readFileUse(tokens, u"font/",
                       Tr::tr("none, or a font file such as uri(\"sans.ttf\"); font-family takes a font's name"));
}

double readPercentage(TokenStream &tokens)
{
    const double number = peekNumber(tokens, u"%", 400).value_or(-1);
    tokens.expect(number >= 0, Tr::tr("a percentage, such as 40%"));
    return number / 100;
}

int readCellSize(TokenStream &tokens)
{
    const double number = peekPixels(tokens, limits::cellPixels).value_or(0);
    tokens.expect(number >= 1 && number == std::floor(number),
                  Tr::tr("a whole number of pixels from 1 to %1").arg(limits::cellPixels));
    return int(number);
}

ShadowStyle readShadow(TokenStream &tokens)
{
    if (tokens.acceptWord(u"none"))
        return {};
    return {readSignedLength(tokens), readSignedLength(tokens), readLength(tokens), readColor(tokens)};
}

QStringList readFontFamilies(TokenStream &tokens)
{
    // Names go into pages as they are, so they may hold nothing that means something in CSS or XML.
    const auto isSafe = [](QChar letter) { return letter.isLetterOrNumber() || QStringView(u" -_.").contains(letter); };
    QStringList families;
    do {
        QStringList words;
        while (!tokens.peek().text.isEmpty() && std::ranges::all_of(tokens.peek().text, isSafe))
            words.append(tokens.take().text);
        if (words.isEmpty())
            tokens.failExpecting(Tr::tr("the name of a font"));
        families.append(words.join(u' '));
    } while (tokens.accept(u','));
    return families;
}

qsizetype readKeyword(TokenStream &tokens, const QStringList &choices)
{
    for (qsizetype i = 0; i < choices.size(); ++i) {
        if (tokens.acceptWord(choices[i]))
            return i;
    }
    tokens.failExpecting(Tr::tr("one of %1").arg(choices.join(u", ")));
    return 0;
}

} // namespace stonecell
