#include "core/catalog/Catalog.h"
#include "core/go/Description.h"
#include "core/go/Notes.h"
#include "core/go/Record.h"
#include "core/go/formats/Sgf.h"
#include "core/io/Files.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::go;
using test::draw;
using test::drawBool;
using test::drawFrom;
using test::Input;

namespace {

constexpr auto koFight = "(;SZ[9]AB[bc][cb][cd]AW[cc][db][dd][ec];B[dc];W[hh];B[hg];W[cc];B[bh];W[bg];B[dc])";

/// Something that the notation can hold; SGF can hold anything.
Intersection drawPoint(const QString &format)
{
    const Stone stone = drawBool() ? Stone::Black : Stone::White;
    const Mark mark = Mark(draw(1, 4));
    const QString letter(QChar('a' + draw(0, 22)));
    QList<Intersection> choices{{}, {}, {}, {stone}};
    if (format == "goban") {
        choices += {{.stone = stone, .mark = Mark(draw(1, 2))},
                    {.mark = Mark(draw(3, 4))},
                    {.label = letter.toUpper(), .labelStyle = {.isLowerCase = true}},
                    {.isStar = true},
                    {.tileCode = "zz"}};
        return drawFrom(choices);
    }
    choices += {{.stone = stone, .mark = mark}, {.mark = mark}, {.label = letter}};
    if (format == "senseis" || format == "sgf")
        choices += {{.isStar = true}, {.isGap = true}, {.label = "z", .link = "https://example.org/?a=b&c"}};
    if (format != "senseis") {
        const LabelStyle style{drawBool(), drawBool(), drawBool() ? Color::parse(u"#c01") : std::nullopt, false,
                               drawFrom<Qt::Alignment>({{}, Qt::AlignHCenter, Qt::AlignRight | Qt::AlignTop})};
        choices.append(
            {.stone = drawBool() ? stone : Stone::None, .label = 'L' + test::drawText(), .labelStyle = style});
    }
    if (format == "sgf")
        choices +=
            {{.territory = stone}, {.stone = stone, .isDimmed = true}, {.mark = Mark::Selected}, {.tileCode = "q"}};
    return drawFrom(choices);
}

Diagram drawDiagram(const QString &format)
{
    Diagram diagram(drawBool(4) ? drawFrom<QSize>({{5, 5}, {9, 9}, {7, 11}, {19, 19}}) : QSize(draw(1, 7), draw(1, 7)));
    diagram.openEdges = Qt::Edges(drawBool() ? 0 : draw(0, 15));
    diagram.caption = drawBool() ? QString() : "A " + test::drawText() + '.';
    QList<QPoint> points = diagram.visiblePoints();
    for (int count = draw(0, 15); count > 0; --count)
        diagram.at(drawFrom(points)) = drawPoint(format);

    const bool isFree = format != "goban" && format != "senseis";
    const int first = draw(1, 150);
    const int whiteParity = format == "goban" ? 0 : draw(0, 1);
    for (int number = first, last = first + draw(-1, 9); number <= last && !points.isEmpty(); ++number) {
        const bool isWhite = isFree ? drawBool() : number % 2 == whiteParity;
        if (!drawBool(5))
            diagram.at(points.takeAt(draw(0, int(points.size()) - 1))) = {isWhite ? Stone::White : Stone::Black,
                                                                          number};
    }
    const Connector connector{drawFrom(diagram.visiblePoints()), drawFrom(diagram.visiblePoints()), drawBool()};
    if ((format == "senseis" || format == "sgf") && connector.from != connector.to)
        diagram.connectors.append(connector);
    return diagram;
}

template<typename Predicate>
bool allPointsAre(const Diagram &one, const Diagram &other, Predicate areAlike)
{
    return std::ranges::equal(one.visiblePoints(), other.visiblePoints(),
                              [&](QPoint a, QPoint b) { return areAlike(one.at(a), other.at(b)); });
}

QByteArray converted(const QByteArray &source, const QString &format)
{
    return Input(source).as(format);
}

QStringList warningsOf(const QByteArray &source, const QString &format)
{
    Input input(source);
    input.as(format);
    return input.warnings;
}

} // namespace

class NotationsTest : public QObject
{
    Q_OBJECT

    static void addFormats(const QStringList &formats)
    {
        QTest::addColumn<QString>("format");
        for (const QString &format : formats)
            QTest::newRow(qPrintable(format)) << format;
    }

private slots:
    void whatANotationHoldsRoundTrips_data() { addFormats({"sgf", "goban", "senseis", "position", "table"}); }

    void whatANotationHoldsRoundTrips()
    {
        QFETCH(QString, format);
        QVERIFY(test::holds([&] {
            const Diagram diagram = drawDiagram(format);
            Input source(writeSgf({recordOf(diagram)}));
            const QByteArray text = source.as(format);
            const Input copy(text);
            const bool isSame = source.warnings.isEmpty() && copy.error.isEmpty() && copy.reading.format == format
                                && allPointsAre(diagram, copy.diagram(), std::equal_to())
                                && describe(copy.diagram()) == describe(diagram)
                                && copy.diagram().edges() == diagram.edges()
                                && copy.diagram().caption == diagram.caption;
            return isSame ? QString() : source.as("sgf") + text + copy.error + source.warnings.join('\n');
        }));
    }

    void nothingElseChangesSilently_data() { addFormats({"goban", "position", "table"}); }

    void nothingElseChangesSilently()
    {
        QFETCH(QString, format);
        QVERIFY(test::holds([&] {
            const Diagram diagram = drawDiagram("sgf");
            Input source(writeSgf({recordOf(diagram)}));
            Warnings found;
            if (const auto written = findFormat(goKind(), format)->write(source.content(), {}, found, {}); !written)
                return written.error().message.contains("--first-number") ? QString() : written.error().message;
            const QByteArray text = source.as(format);
            const Diagram copy = Input(text).diagram();
            const QString warnings = source.warnings.join('\n');
            for (const QPoint at : diagram.visiblePoints()) {
                const Intersection &was = diagram.at(at);
                const Intersection &is = copy.at(at);
                const bool isSame = was.mark == is.mark && was.label.toLower() == is.label.toLower()
                                    && was.territory == is.territory && was.link == is.link;
                if (was.stone != is.stone || (was.number && was.number != is.number)
                    || (!isSame && !warnings.contains(' ' + diagram.nameOf(at) + ',')))
                    return QString(diagram.nameOf(at) + source.as("sgf") + text + warnings);
            }
            return diagram.connectors.isEmpty() || warnings.contains(" from ") ? QString() : QString(text);
        }));
    }

    void aLongGameBecomesDiagramsOfTenMovesWithItsCaptures()
    {
        const QByteArray game = *readFile(":/samples/ear-reddening.sgf");
        const QByteArray text = converted(game, "senseis");
        QCOMPARE(Input(text).go().games().size(), 33);
        QVERIFY(text.contains("$$Bm41 Moves 41-50 (46 at the circle; 49 at 43)\n"));
        for (const int index : {5, 24, 33}) {
            const Diagram ours = Input(text, {{"index", QString::number(index)}, {"at", "end"}}).diagram();
            const Diagram real = Input(game, test::with("at", QString::number(std::min(325, 10 * index)))).diagram();
            QVERIFY(allPointsAre(ours, real,
                                 [](const Intersection &a, const Intersection &b) { return a.stone == b.stone; }));
        }
    }

    void notesSurviveEveryNotation_data() { addFormats({"goban", "senseis", "position", "table"}); }

    void notesSurviveEveryNotation()
    {
        QFETCH(QString, format);
        const Input copy(converted(koFight, format));
        const QString place =
            QHash<QString, QString>{{"goban", "the triangle"}, {"senseis", "the circle"}}.value(format, "a");
        QCOMPARE(notesOf(copy.diagram()), QStringList({"4 at " + place, "7 at 1"}));
        QCOMPARE(copy.diagram().undrawnMoves, Input(koFight).diagram().undrawnMoves);
    }

    void gobanHasATileForEveryCode()
    {
        const Input input("See {{goban 5x5 <!-- | --> |ul|uc|-c| x|zz |bT|wS|b0|w3|00 |07|123| J| X| c\n"
                          "| b| w| -|  |dr |  |  |  |  |  |30px|l=l}} here.");
        QCOMPARE(
            input.description(),
            "Go board, 5 by 5. Black stones: A2, A4. White stones: B2, B4. Moves: 3 white D4; 7 black A3; 10 black C4; "
            "100 white E4; 123 black B3. Marks: triangle on black stone at A4; square on white stone at B4; circle at B5; "
            "letter J at C3; circle at C5; X at D3; circle at E3; zz tile at E5.");
        QCOMPARE(edgeNames(input.diagram().edges()), QStringList({"top", "right", "left"}));
        QCOMPARE(input.diagram().at({4, 3}).ownEdges, Qt::BottomEdge);
        QCOMPARE(input.warnings, QStringList{"1:41: \"zz\" is not a known tile code, and is kept as it is"});
        QCOMPARE(Input(input).as("goban"),
                 "{{Goban 5x5\n |   |  c| -c|  x| zz\n | bT| wS| b0| w3|100\n | b7|123|  J|  X|  c\n"
                 " |  b|  w|  x|   | dr\n |   |   |   |   |   \n|30|u=u|l=l|r=r}}\n");
    }

    void gobanReadsTheOldFormAndWritesAnySize()
    {
        const QByteArray current = "{{#invoke:Goban|board|rows=2|cols=3\n | b|  |  \n |  |  | w\n|20|d=d}}\n";
        QCOMPARE(converted("{{#invoke:Goban|board|cols=3|rows=2|=\n  a b c\n2|b| | |= 2\n1| | |w|= 1\n a b c|20|d=d}}",
                           "goban"),
                 current);
        QVERIFY(converted("(;)", "goban").startsWith("{{Goban\n"));
        QVERIFY(converted("(;SZ[7:11])", "goban").startsWith("{{Goban 7x11\n"));
        QVERIFY(converted("(;SCOPEN[top])", "goban").startsWith("{{#invoke:Goban|board|rows=19|cols=19\n"));
    }

    void gobanSaysExactlyWhatItCannotHold()
    {
        QCOMPARE(warningsOf("(;SZ[5]AB[aa][ba]LB[aa:k][ba:k])", "goban"),
                 QStringList{"in {{Goban}}, at A5, B5, letter k on a black stone becomes triangle on a black stone"});
        const QByteArray whiteFirst = "(;SZ[5];W[aa]MN[11];B[bb])";
        Warnings none;
        QVERIFY(findFormat(goKind(), "goban")
                    ->write(Input(whiteFirst).content(), {}, none, {})
                    .error()
                    .message.contains("--first-number 2"));
        QCOMPARE(Input(Input(whiteFirst, test::with("first-number", "12")).as("goban")).description(),
                 "Go board, 5 by 5. Moves: 12 white A5; 13 black B4.");
    }

    void aTileGoesInAndOut()
    {
        const QByteArray tile = Input("(;AB[dp]TR[dp])", {{"cell-size", "32"}, {"tile", "D4"}}).as("goban");
        QCOMPARE(tile, "{{#invoke:Goban|tile|bT|32}}\n");
        QCOMPARE(Input(tile).description(), "triangle on black stone");
        QCOMPARE(Input("(;)", test::with("tile", "A19")).as("goban"), "{{#invoke:Goban|tile|ul|24}}\n");
    }

    void senseisIsPlacedOnItsBoard_data()
    {
        QTest::addColumn<QString>("stone");
        QTest::newRow("$$ ----\n$$ X . |") << "S19";
        QTest::newRow("$$B9\n$$ ----\n$$ X . |") << "H9";
        QTest::newRow("$$ | . X . |\n$$ ---------") << "B1";
        QTest::newRow("$$ ---------\n$$ | . X . |") << "B3";
        QTest::newRow("$$c\n$$ . X .") << "K10";
        QTest::newRow("$$ a move\n$$ . X .\n$$ . . .") << "B2";
        QTest::newRow("[go]$$B Title\r\n$$\r\n$$ |X.\r\n$$ +--[/go]") << "A1";
        QTest::newRow("> $$B\n\n> $$ | X .\n\n> $$ | . .\n\n> $$ -----\n") << "A2";
        QTest::newRow("<p>$$ X .<br>\n$$\u00a0.\u00a0.</p>") << "A2";
    }

    void senseisIsPlacedOnItsBoard()
    {
        QTEST(Input(QTest::currentDataTag()).description().section(": ", 1).chopped(1), "stone");
    }

    void senseisIsFoundHoweverItIsPosted_data()
    {
        QTest::addColumn<QByteArray>("post");
        const QByteArray rows = "$$ +----\n$$ | 1 .\n$$ | . X";
        QTest::newRow("after prose") << "Look: [go]$$Wm3 A & B\n" + rows + "[/go] what now?";
        QTest::newRow("in a quotation") << "[quote=\"x\"][go]$$Wm3 A & B\n" + rows + "[/go][/quote]";
        QTest::newRow("without tags") << "Like so: $$Wm3 A & B\n" + rows;
        QTest::newRow("with a gap") << QByteArray("$$Wm3 A & B\n$$ +----\n\n$$ | 1 .\n$$ | . X");
        QTest::newRow("in HTML") << "<div>Hi</div><p>$$Wm3 A &amp; B<br>"
                                        + QByteArray(rows).replace("\n", "<br>").replace(" ", "&nbsp;") + "</p>";
        QTest::newRow("before another") << "$$Wm3 A & B\n" + rows + "\n$$\n$$ Second\n$$ . .\n$$m5\n$$ . O";
    }

    void senseisIsFoundHoweverItIsPosted()
    {
        QFETCH(QByteArray, post);
        QCOMPARE(Input(post).warnings, QStringList());
        QCOMPARE(Input(post, {{"index", "1"}}).as("senseis"), "$$Wm3 A & B\n$$ +----\n$$ | 1 .\n$$ | . X\n");
    }

    void aWikiPageShowsOnlyWhatTheWikiWould()
    {
        const Input page(
            "<nowiki>{{Goban}}</nowiki> {{Goban 1x1|b}}<div class=\"thumbcaption\" style=\"x\">A ''[[Ko fight|ko]]''</div>");
        QCOMPARE(page.go().games().size(), 1);
        QCOMPARE(page.diagram().caption, "A ko");
    }

    void senseisKeepsACropsCoordinates()
    {
        for (const char *record :
             {"(;FG[0:]VW[pa:se]AB[qb])", "(;SZ[13]VW[ja:mc]AB[kb])", "(;SZ[7:11]VW[aa:gc]AB[bb])"})
            QCOMPARE(Input(converted(record, "senseis")).description(), Input(record).description());
        QVERIFY(warningsOf("(;FG[0:]VW[bb:cc])", "senseis").value(0).contains("the coordinates move"));
    }

    void onlyWebAddressesAndWikiNamesAreLinks()
    {
        const Input input(
            "$$B\n$$ a b c d\n$$ [a|Bent four]\n$$ [b|https://example.org/x]\n$$ [c|javascript:alert(1)]\n$$ [d|//example.org]");
        Warnings none;
        const QList<Link> links = picturesOf(input.content().page({}, none, {}).value()).first().links;
        QCOMPARE(links.size(), 2);
        QCOMPARE(links[0].address, "https://senseis.xmp.net/?Bent%20four");
        QCOMPARE(links[1].address, "https://example.org/x");
        QVERIFY(input.warnings.value(0).startsWith("5:3: ") && input.warnings.value(1).startsWith("6:3: "));
        QVERIFY(Input("(;SCLINK[aa:javascript\\:alert(1)])").diagram().at({0, 0}).link.isEmpty());
    }

    void aForegroundKeepsOnlyTextAndEmphasis()
    {
        const QByteArray call = "POSITION('EL-<strong onclick=x()><font color=ff0000><u>Q&amp;</u></font></strong>"
                                "<script>y()</script>-valign=top onload=z()' + \"_WS-&#9650;\", /* last */ 'EBL_BS')";
        QCOMPARE(
            converted(call, "position"),
            "<script>\ndocument.write(POSITION(\n  \"EL-<FONT COLOR=#ff0000><B>Q&#38;</B></FONT>-VALIGN=Top_WS-&#9651;\",\n"
            "  \"EBL_BS\"))\n</script>\n");
    }

    void usersTextCannotBecomeMarkup()
    {
        for (const char *format : {"goban", "position", "table"}) {
            const QByteArray text =
                converted("(;SZ[2]FG[1:</div>{{evil}}[[x\\]\\]]LB[aa:\"</script><x>]SCTILE[bb:{{y}}])", format);
            QVERIFY2(!text.contains("{{evil") && !text.contains("[[") && !text.contains("<x>") && !text.contains("{{y"),
                     text);
            QVERIFY(text.count("</script>") <= 1 && text.count("</div>") <= 1);
        }
    }

    void aPageMixesNotations()
    {
        const QByteArray page = *readFile(QFINDTESTDATA("data/mixed-page.html"));
        int index = 0;
        for (const char *format : {"senseis", "position", "goban", "table"}) {
            const Input input(page, {{"index", QString::number(++index)}});
            QCOMPARE(input.reading.format, format);
            QCOMPARE(input.reading.count, 4);
            QVERIFY(input.description().toLower().startsWith(
                "go board, 3 by 2. black stones: a1. moves: 5 white b1; 6 black c1. marks: letter a at c2"));
            QCOMPARE(input.diagram().edges(), Qt::LeftEdge | Qt::BottomEdge);
        }
        QCOMPARE(Input(page, {{"from", "goban"}}).go().games().size(), 1);
        QCOMPARE(Input("(;C[See\n$$ . X .\n])").reading.format, "sgf");
    }

    void aBrokenDiagramKeepsItsNumber()
    {
        const Input input("$$B\n$$ . X\n$$ .\n\n$$B\n$$ . O\n");
        QVERIFY(input.warnings.value(0).startsWith("3:3: diagram 1 cannot be read"));
        QCOMPARE(input.go().games().first().unread->fault.location.line, 3);
        QCOMPARE(input.description(), "Go board, 2 by 1. White stones: B1.");
    }

    void damageIsLocated_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("x\n{{Goban 5x5| b| w") << "2:1: this template is never closed";
        QTest::newRow("{{Goban 5x5| b| w|24}}") << "1:1: this template takes 25 cells";
        QTest::newRow("{{Goban 3x3\n| | | \n| |b\n| | | \n|24}}") << "3:1: this row has 2 cells";
        QTest::newRow("{{#invoke:Goban|board|rows=99|cols=2}}") << "1:1: a diagram has from 1 to 52";
        QTest::newRow("{{Goban 2x2| | |b|20}}") << "1:1: this template takes 4 cells";
        QTest::newRow("{{Goban 2x2|1=b}}") << "1:1: cells must be given in order";
        QTest::newRow("$$ . X . .\n$$ . O .") << "2:3: this row has 3 points";
        QTest::newRow("$$ . x * .\n$$ . O . .") << "1:8: \"*\" is not a symbol";
        QTest::newRow("$$B\n$$ . . .\n$$ . * .") << "3:6: \"*\" is not a symbol";
        QTest::newRow("$$B\n$$ . . .\n$$ -----\n$$ . . .") << "4:3: this row lies below";
        QTest::newRow("POSITION(\"EC_EC\",\n \"EC_XX\")") << "2:6: \"XX\" is not one of the images";
        QTest::newRow("POSITION(\"EC_EC\",\n \"EC\")") << "2:3: this row has 1 points";
        QTest::newRow("POSITION(\"EC\", row)") << "1:16: expected a row";
        QTest::newRow("<table><tr><td><img src=EC.JPG><td><img src=EC.JPG>\n<tr><td><img src=BS.JPG></table>")
            << "2:1: this row has 1";
    }

    void damageIsLocated()
    {
        QFETCH(QString, error);
        QCOMPARE(Input(QTest::currentDataTag()).error.left(error.size()), error);
    }
};

QTEST_GUILESS_MAIN(NotationsTest)
#include "NotationsTest.moc"
