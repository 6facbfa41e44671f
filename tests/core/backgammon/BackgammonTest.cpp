#include "core/backgammon/Editing.h"
#include "core/backgammon/Elements.h"
#include "core/backgammon/publish/BackgammonContent.h"
#include "core/style/Trace.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::backgammon;
using test::Input;

namespace {

const QByteArray opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:41:0:2:0:5:10";

Diagram diagramOf(const QByteArray &text)
{
    return dynamic_cast<const BackgammonContent &>(Input(text).content()).diagram();
}

Position drawPosition()
{
    using test::draw;
    Position position{.onRoll = Player(draw(0, 1)),
                      .cubeLog = draw(0, 15),
                      .matchLength = draw(0, 1) * draw(1, 32'767),
                      .scores = {draw(0, 32'767), draw(0, 32'767)}};
    for (const Player player : players) {
        for (int left = draw(0, chequersEach); left > 0; --left) {
            const int number = draw(1, barNumber);
            position.chequers[player][number] +=
                !isPoint(number) || position.count(opponentOf(player), opposite(number)) == 0;
        }
    }
    if (test::drawBool())
        position.cubeOwner = Player(draw(0, 1));
    if (const int high = draw(0, 6); high > 0)
        position.dice = {high, draw(1, high)};
    else
        position.offer = Offer(draw(0, 1));
    (position.matchLength > 0 ? position.isCrawford : position.hasJacoby) = test::drawBool();
    return position;
}

/// Of the first element with this type and text.
QRectF boxOf(const Diagram &diagram, const QString &type, const QString &text)
{
    const Element root = elementsOf(diagram);
    for (const StyledElement &styled : styleTree(root, {})) {
        if (styled.element->type == type && styled.element->text == text)
            return styled.box;
    }
    throw std::runtime_error("there is no " + type.toStdString());
}

} // namespace

class BackgammonTest : public QObject
{
    Q_OBJECT

private slots:
    void identifiersAgreeWithGnuBackgammon()
    {
        const QJsonObject facts = Input(opening).facts();
        QCOMPARE(facts["gnubgId"], "4HPwATDgc/ABMA:cAmmACAAAAAE");
        QCOMPARE(facts["pips"], QJsonObject({{"bottom", 167}, {"top", 167}}));
        QCOMPARE(Input("AQAADAAAAAAAAA:EQHgADAACAAE").facts()["xgid"],
                 "XGID=-A----------------------b-:1:1:-1:00:1:3:0:7:10");
    }

    void everyFormatReadsBackWhatItWrote()
    {
        QVERIFY(test::holds([]() -> QString {
            const Position position = drawPosition();
            const BackgammonContent content({position});
            for (const Format &format : backgammonKind().formats) {
                Warnings warnings;
                const QByteArray bytes = format.write(content, {}, warnings, {}).value();
                if (Input(bytes).reading.format != format.name || diagramOf(bytes).position != position)
                    return bytes;
            }
            return {};
        }));
    }

    void aSavedFileHoldsTheWholeDiagram()
    {
        Diagram diagram{diagramOf("XGID=-A----------------------b-:1:-1:-1:B:1:3:2:0:8").position,
                        {{Top, 25, 20}, {Bottom, 1, 0}},
                        true,
                        Top,
                        false,
                        {"A: b", "Zoë"},
                        "See XGID=-a:0",
                        "wood"};
        diagram.position.resignation = 2;
        diagram.position.state = GameState::Resigned;
        Warnings warnings;
        const BackgammonContent content(diagram);
        const QByteArray saved = content.nativeFormat().write(content, {}, warnings, {}).value();
        QCOMPARE(diagramOf(saved), diagram);
        QCOMPARE(Input(saved).warnings, QStringList());
        QCOMPARE(diagramOf(Input(saved).as("xml")).position, diagram.position);
    }

    void identifiersReadAsPeoplePasteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("bare") << opening.mid(5);
        QTest::newRow("nine fields") << opening.chopped(3);
        QTest::newRow("marked and padded") << "\xef\xbb\xbf\xc2\xa0 " + opening + " \r\n\r\n";
        QTest::newRow("fenced") << "```\n" + opening + "\n```\n";
        QTest::newRow("in a sentence") << "What about " + opening + ".";
        QTest::newRow("above its board")
            << opening
                   + "\n\nX:Player 1   O:Player 2\n +13-14-15-16-17-18------19-20-21-22-23-24-+\n | X           O    |   | O              X |\n";
        QTest::newRow("labelled") << QByteArray("GNUbg ID: 4HPwATDgc/ABMA:cAmmACAAAAAE\n");
        QTest::newRow("apart") << QByteArray(
            " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\r\n                 Match ID   : cAmmACAAAAAE\r\n");
        QTest::newRow("asked about") << "Is it “" + opening.mid(5) + "”?";
        QTest::newRow("in a link") << "page?xgid=" + opening.mid(5).replace(':', "%3A") + "&n=1";
        QTest::newRow("after a colon") << "XGID: " + opening.mid(5);
        QTest::newRow("with a space") << QByteArray("GNUBGID 4HPwATDgc/ABMA cAmmACAAAAAE");
        QTest::newRow("match first") << QByteArray(
            "Match ID: cAmmACAAAAAE\nPosition ID: 4HPwATDgc/ABMA\nMatch ID: MAEFAAAAAAAA\nPosition ID: AwAAIAAAAAAAAA");
        QTest::newRow("on two lines") << QByteArray("4HPwATDgc/ABMA\ncAmmACAAAAAE");
    }

    void identifiersReadAsPeoplePasteThem()
    {
        QFETCH(QByteArray, text);
        QCOMPARE(Input(text).error, "");
        QCOMPARE(Input(text).facts()["xgid"], opening.constData());
    }

    void anImpossiblePositionSaysWhy_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("XGID=-b----E-C---eE---c-e----C-:0:0:1:21:0:0:0:5:10")
            << "1:6: the bottom player has 16 chequers";
        QTest::newRow("XGID=A-----------------------b-:0:0:1:21:0:0:0:5:10")
            << "1:6: the bottom player has chequers on the other";
        QTest::newRow("XGID=-A---------------------b-:0:0:1:21:0:0:0:5:10")
            << "1:6: the board of an XGID has 26 characters, and this has 25";
        QTest::newRow("XGID=-A----------------------b-:0:0:1:71:0:0:0:5:10") << "1:39: the dice are";
        QTest::newRow("XGID=-A----------------------b-:0:2:1:21:0:0:0:5:10") << "1:35: the cube's owner";
        QTest::newRow("XGID=-A----------------------b-:0:0:1:21") << "1:6: an XGID has 10 fields";
        QTest::newRow("XGID=-A----------------------b-:0:0:1:21:0:0:0:5:10\nArrows: 8/5 30/2")
            << "2:13: \"30/2\" is not a move";
        QTest::newRow("AQAAAAAAAgAAAA:cAmmACAAAAAE") << "1:1: both players have chequers";
        QTest::newRow("//8AAAAAAAAAAA:cAmmACAAAAAE") << "1:1: the top player has 16";
        QTest::newRow("4HPwATDgc/ABM:cAmmACAAAAAE") << "1:1: a Position ID has 14";
        QTest::newRow("<board>\n<point>25</point></board>") << "2:1: <point> takes a number from 1 to 24";
        QTest::newRow("<board>\n<point>2</board>") << "2:16: expected </point>";
        QTest::newRow("<board><bar player=you>\n<chequer player=him>1</chequer></bar></board>")
            << "2:1: the top player has chequers in the other";
    }

    void anImpossiblePositionSaysWhy()
    {
        QFETCH(QString, error);
        QCOMPARE(Input(QTest::currentDataTag()).error.left(error.size()), error);
    }

    void aPositionNeverTakesTheMatchOfTheNext()
    {
        const Input input("Position ID: AwAAIAAAAAAAAA\nPosition ID: BAAADAAAAAAAAA\nMatch ID: cAkFAAAAAAAA",
                          {{"index", "2"}});
        QCOMPARE(input.facts()["gnubgId"], "BAAADAAAAAAAAA:cAkFAAAAAAAA");
    }

    void aScoreThatPlayCannotReachIsAWarning()
    {
        QVERIFY(Input("XGID=-A----------------------b-:0:0:1:21:5:0:0:5:10").warnings.value(0).contains("already won"));
        QVERIFY(
            Input("XGID=-A----------------------b-:1:-1:1:D:0:0:0:5:10").warnings.value(0).contains("cannot double"));
    }

    void theDescriptionSaysEverything()
    {
        QCOMPARE(
            Input("XGID=aB--------------------a---:1:-1:-1:25:4:1:1:5:10\nArrows: bar/20").description(),
            "Backgammon position. Match to 5. Crawford game. Score: White 4, Black 1. Cube at 2, owned by Black. "
            "Black to play 5-2. Points are numbered from each player's own side. White, at the bottom, pip count 2: 2 on "
            "point 1, 13 borne off. Black, at the top, pip count 28: 1 on the bar, 1 on point 3, 13 borne off. "
            "Arrows for Black: bar to 20.");
    }

    void numbersAndDiceFollowTheTurnButChequersStay()
    {
        const Diagram bottom = diagramOf("XGID=-B--------------------a---:0:0:1:21:0:0:3:0:8");
        const Diagram top = diagramOf("XGID=-B--------------------a---:0:0:-1:21:0:0:3:0:8");
        const QPointF middle = boxOf(top, "board", "").center();
        QCOMPARE(boxOf(top, "chequer", "2"), boxOf(bottom, "chequer", "2"));
        QCOMPARE(boxOf(bottom, "number", "1").bottomLeft(), boxOf(top, "number", "24").bottomLeft());
        QCOMPARE(boxOf(top, "number", "3").left(), boxOf(top, "chequer", "1").left());
        QCOMPARE_GT(boxOf(bottom, "die", "1").left(), middle.x());
        QCOMPARE_LT(boxOf(top, "die", "1").right(), middle.x());
    }

    void theBoardMirrorsAndTurns()
    {
        Diagram diagram = diagramOf(opening);
        const auto side = [&diagram] {
            const QPointF way = boxOf(diagram, "point", "1").center() - boxOf(diagram, "board", "").center();
            return QString(way.y() > 0 ? "bottom " : "top ") + (way.x() > 0 ? "right" : "left");
        };
        QCOMPARE(side(), "bottom right");
        diagram.homeIsLeft = true;
        QCOMPARE(side(), "bottom left");
        diagram.nearPlayer = Top;
        QCOMPARE(side(), "top left");
    }

    void playingTheArrowsHitsBlotsAndRespectsPoints()
    {
        Diagram diagram = diagramOf("XGID=--b-a-B-------------------:0:0:1:21:0:0:0:0:10\nArrows: 6/4*/3");
        QVERIFY(playArrows(diagram));
        QCOMPARE(diagram, diagramOf("XGID=a-bA--A-------------------:0:0:-1:00:0:0:0:0:10"));
        diagram.arrows = {{Bottom, 6, 5}, {Bottom, 3, 2}};
        const Diagram before = diagram;
        QCOMPARE(playArrows(diagram).error().message, "Black holds that point");
        QCOMPARE(diagram, before);
    }
};

QTEST_GUILESS_MAIN(BackgammonTest)
#include "BackgammonTest.moc"
