#include "app/publish/Export.h"
#include "core/io/Files.h"
#include "core/life/Behaviour.h"
#include "core/life/Description.h"
#include "core/life/FlatPlanes.h"
#include "core/life/ViewerScript.h"
#include "core/life/engines/Engine.h"
#include "core/life/formats/Formats.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;
using test::Input;

namespace {

QByteArray rle(const QByteArray &rule, const QByteArray &runs)
{
    return "x = 0, y = 0, rule = " + rule + '\n' + runs + '!';
}

/// The runs of the pattern so many generations later.
QByteArray after(const QByteArray &text, int generations)
{
    const QByteArray written = writeRle(evolve(Input(text).pattern(), generations).value()).value();
    return written.split('\n').at(2).chopped(1);
}

QByteArray withTable(const QByteArray &runs, const QByteArray &symmetries, const QByteArray &lines)
{
    return rle("Own", runs) + "\n@RULE Own\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:" + symmetries
           + '\n' + lines;
}

/// One generation, cell by cell, with nothing of the engines.
CellPlanes naiveStep(const Pattern &pattern)
{
    QHash<Point, State> states;
    FlatPlanes::of(pattern.cells)->forEachRun([&states](Point start, qint64 length, State state) {
        for (qint64 x = 0; x < length; ++x)
            states.insert(start + Point{x, 0}, state);
    });
    const Grid &grid = pattern.grid;
    const auto at = [&](Point cell) {
        const std::optional<Point> seen = grid.area().contains(cell) ? cell : grid.seenAt(cell);
        return seen ? states.value(*seen) : State(0);
    };
    const auto *larger = pattern.rule.as<LargerThanLife>();
    const QList<RowSpan> spans = larger ? larger->spans() : QList<RowSpan>();
    const Rect area = grid.isPlane() ? toNear(pattern.cells.bounds())->grownBy(pattern.rule.range()) : grid.area();
    FlatPlanes next;
    for (qint64 i = 0; i < area.width() * area.height(); ++i) {
        const Point cell = area.topLeft() + Point{i % area.width(), i / area.width()};
        Surroundings now{at(cell)};
        std::ranges::transform(neighbourOffsets, now.around.begin(), [&](Point offset) { return at(cell + offset); });
        int count = 0;
        for (const RowSpan &span : spans) {
            for (int x = span.left; x <= span.right; ++x)
                count += int(at(cell + Point{x, span.y}) == 1);
        }
        next.addRun(cell, 1, larger ? larger->next(now.cell, count) : pattern.rule.next(now));
    }
    return next.trees();
}

Pattern drawPattern()
{
    const QString rule = test::drawFrom<QString>(
        {"/2/3", "345/2/4", "2-a3/2ce/9", "34/2/200H", "LifeHistory", "B36/S23History", "LifeSuper", "WireWorld",
         "Hutton32", "R2,C3,M1,S5..9,B5..7,NM", "R3,C0,S4-7,9,B5-6,NN", "R8,C0,M0,S9..70,B20..40,NM"});
    Pattern pattern{.rule = parseRule(rule).value().rule};
    if (const Grid grid = test::drawGrid(test::draw(4, 20), test::draw(4, 20)); grid.isFinite() && test::drawBool())
        pattern.grid = gridFor(pattern.rule, grid).value_or(Grid());
    QRandomGenerator random(test::draw(0, 9999));
    const int states = test::draw(2, pattern.rule.stateCount());
    FlatPlanes cells;
    for (int i = 0; i < 144; ++i)
        cells.addRun({i % 12 - 6, i / 12 - 6}, 1, State(random.bounded(random.bounded(2) == 0 ? 2 : states)));
    pattern.cells = cells.trees().within(big(pattern.grid.area()));
    return pattern;
}

Behaviour identified(const QByteArray &text)
{
    return identify(Input(text).pattern(), {.takesCensus = true});
}

} // namespace

class StatesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEngineAgreesWithTheRule()
    {
        QVERIFY(test::holds([] {
            Pattern pattern = drawPattern();
            const auto kind = EngineKind(test::draw(0, pattern.rule.as<LargerThanLife>() ? 2 : 3));
            const EnginePtr engine = makeEngine(pattern, {kind, 2}).value();
            for (const int generations : {1, pattern.rule.range() > 1 ? 1 : 6}) {
                if (!engine->advance(generations, {}))
                    return QString("failed");
                for (int i = 0; i < generations; ++i)
                    pattern.cells = naiveStep(pattern);
                if (engine->cells() != pattern.cells)
                    return QString("engine %1 differs under %2").arg(int(kind)).arg(pattern.ruleText());
            }
            return QString();
        }));
    }

    void rleAndMacrocellKeepEveryState()
    {
        QVERIFY(test::holds([] {
            const Pattern pattern = drawPattern();
            const QByteArray text = test::drawBool() ? writeRle(pattern).value() : writeMacrocell(pattern);
            return Input(text).pattern() == pattern ? QString() : QString(text);
        }));
    }

    void theCollectorKeepsTheResultUnderASmallCap()
    {
        for (const char *rule : {"LifeSuper", "LifeHistory"}) {
            const Pattern start = Input(rle(rule, ".2A$2A$.A")).pattern();
            QVERIFY(evolve(start, 1200, {EngineKind::Hash, 1, 1 << 20}).value()
                    == evolve(start, 1200, {EngineKind::Tiles}).value());
        }
    }

    void eachFamilyTakesItsOwnStep()
    {
        QCOMPARE(after(rle("/2/3", "2A$2B"), 1), "2A$2B");
        QCOMPARE(after(rle("WireWorld", "BA3C"), 2), "2CBAC");
        QCOMPARE(after(rle("LifeHistory", "ACE"), 1), ".A$BCD$.A");
        QCOMPARE(after(rle("LifeHistory", "F$2A$2A"), 1), "F$2B$2A");
        QCOMPARE(after(rle("LifeSuper", "3I"), 1), ".I$JIJ$.I");
        QCOMPARE(after(rle("W90", "o"), 2), "2bo$bobo$o3bo");
        QCOMPARE(after(rle("JvN29", "M2I"), 2), "2IM");
        QCOMPARE(after(rle("R2,C0,S,B1,N+", "o"), 1), "2bo$2bo$2ob2o$2bo$2bo");
    }

    void rulesAreSpeltAsGollySpellsThem()
    {
        const QList<std::pair<const char *, const char *>> spellings{{"B2/S345/C4", "345/2/4"},
                                                                     {"g4b2s345", "345/2/4"},
                                                                     {"B2ce_S23_5", "23/2ce/5"},
                                                                     {"34/2/4h", "34/2/4H"},
                                                                     {"23/3/2", "B3/S23"},
                                                                     {"BriansBrain", "/2/3"},
                                                                     {"History", "LifeHistory"},
                                                                     {"LeapLifeSuper", "B2n3/S23-qSuper"},
                                                                     {"JvN-32", "Nobili32"},
                                                                     {"5,34,45,34,58", "R5,C0,M1,S34..58,B34..45,NM"},
                                                                     {"r2,c2,s5,2-4,b3,nm", "R2,C0,S2-5,B3"}};
        for (const auto &[given, written] : spellings)
            QCOMPARE(ruleName(parseRule(given).value().rule), written);
        QCOMPARE(parseRule("R5,C0,S33,B34:T4,0")->grid->suffix(), ":T10,10");
    }

    void aTableBindsItsVariablesAndHeedsItsSymmetries()
    {
        QCOMPARE(after(withTable("A", "none", "010002\n"), 1), "A$B");
        QCOMPARE(after(withTable("A", "rotate4", "0,1,0,0,0,2\n"), 1), ".B$BAB$.B");
        QCOMPARE(after(withTable("B.B2.B.C", "none", "var a={2,3}\n0,0,a,0,a,a\n"), 1), "3B2.B.C");
        QCOMPARE(after(withTable("A.B", "permute", "0,1,2,0,0,3\n"), 1), "ACB");
        const Pattern falling = Input(rle("Fall", "2o") + '\n' + readFile("data/Fall.rule").value()).pattern();
        QVERIFY(evolve(falling, 3).value().cells == falling.cells.translated({0, 3}));
        QVERIFY(Input(withTable("A", "none", "0,1,q,0,0,1\n")).error.contains("Own.rule:6"));
        QVERIFY(Input(withTable("A", "none", "000001\n")).error.contains("must stay empty"));
    }

    void aRuleFileBesideThePatternTravelsWithIt()
    {
        const QByteArray text = rle("Sparks", "AB");
        QVERIFY(Input(text).error.contains("Sparks.rule"));
        QVERIFY(!Input(text, test::with("rules", "data")).as("rle").contains("@RULE"));
        for (const char *format : {"rle", "mc"}) {
            const Input again(Input(text, test::with("beside", "data")).as(format));
            QCOMPARE(again.pattern().rule.nameOf(2), "ember");
            QVERIFY(again.reading.isWhole);
        }
    }

    void aRuleFileInsideIsKeptThoughItIsNotWhatRuns()
    {
        for (const char *rule : {"WireWorld", "Sparks"}) {
            for (const QByteArray &name : {QByteArray(rule), QByteArray("Other")}) {
                const QByteArray file = "@RULE " + name + "\nMy notes\n@NAMES\n1 mine";
                Input input(rle(rule, "AB") + '\n' + file, test::with("beside", "data"));
                for (const char *format : {"rle", "mc"}) {
                    Input again(input.as(format));
                    QVERIFY(again.as("rle").contains(file));
                    QCOMPARE(again.pattern().rule.nameOf(1), input.pattern().rule.nameOf(1));
                }
            }
        }
        QCOMPARE(after(withTable("A", "none", "010002\n").replace("Own", "WireWorld"), 1), "A$B");
    }

    void eachOfSeveralPatternsHasItsOwnRuleFile()
    {
        Input input(withTable("A", "none", "010002\n") + "#N Second\n" + withTable("B", "none", "020003\n"));
        QCOMPARE(input.reading.all.size(), 2);
        const Pattern &second = static_cast<const LifeContent &>(*input.reading.all.last()).pattern();
        QCOMPARE(second.name, "Second");
        QVERIFY(ruleFileToKeep(second).endsWith("020003"));
        QVERIFY(ruleFileToKeep(input.pattern()).endsWith("010002"));
    }

    void aGivenRuleMayBeAFileInsideThePattern()
    {
        Input input(withTable("A", "none", "010002\n"), test::with("rule", "Own:T20,20"));
        QCOMPARE(input.pattern().ruleText(), "Own:T20,20");
        QCOMPARE(input.as("rle").count("@RULE"), 1);
        Warnings none;
        QVERIFY(!findFormat(lifeKind(), "cells")->write(input.content(), {}, none, {}));
    }

    void aBoundaryCountsOnlyIfLifeMeetsIt()
    {
        QCOMPARE(identified(rle("LifeHistory", "9.F$.A$2.A$3A")).apgcode, "xq4_153");
        QVERIFY(!identified(rle("LifeHistory", ".A$2.A$3A9$20F")).repeats());
        QCOMPARE(inWords(identified(rle("LifeHistory", ".A$2.A$3A9$20F3$2A$2A3B")).census).count("still life"), 0);
    }

    void statesAreCountedOrRefused()
    {
        const Input input(rle("WireWorld", "AB2C"));
        QCOMPARE(input.facts()["states"].toObject(), QJsonObject({{"1", "1"}, {"2", "1"}, {"3", "2"}}));
        QVERIFY(input.description().contains("2 in state 3 (wire)"));
        Warnings none;
        for (const char *format : {"cells", "life105", "life106", "apgcode"})
            QVERIFY(!findFormat(lifeKind(), format)->write(input.content(), {}, none, {}));
        QVERIFY(Input(rle("WireWorld", "AD")).error.startsWith("2:2: \"D\" is state 4"));
        QVERIFY(Input("#MCell 4.20\n#GAME Generations\n#RULE /2/30\n#L 2aB.A\n").as("rle").endsWith("2pB.A!\n"));
    }

    void aThemeColoursAStateOnlyByNamingIt()
    {
        const QTemporaryDir folder;
        const QString theme = folder.filePath("own.css");
        QVERIFY(writeFile(theme, "cell[state=2] { background: #123456 }\ncell { background: #654321 }"));
        Warnings none;
        const QByteArray svg =
            exportBoards({Input(rle("WireWorld", "ABC"), test::with("theme", theme)).in("svg")}, {}, none)
                .value()
                .first();
        QVERIFY2(svg.contains("#123456") && svg.contains("#0080ff") && svg.contains("#ff8000")
                     && !svg.contains("#654321"),
                 svg);
    }

    void gunsAndMethuselahsAreNamed()
    {
        QCOMPARE(inWords(identified(readFile(":/library/gosper-glider-gun.rle").value())),
                 "Gun of period 30, which emits in each: glider × 1");
        const Behaviour pentomino = identified("b2o$2o$bo!");
        QCOMPARE(pentomino.generation, 1103);
        QCOMPARE(inWords(pentomino.departing), "glider × 6");
        QCOMPARE(inWords(pentomino.census),
                 "block × 8, glider × 6, blinker × 4, beehive × 4, boat × 1, ship × 1, loaf × 1");
        QCOMPARE(identified(rle("LifeHistory", ".A$2.A$3A")).apgcode, "xq4_153");
    }

    void aGliderOnItsWayToABlockHasNotEscaped()
    {
        const Behaviour behaviour = identified("bo$2bo$3o200$201b2o$201b2o!");
        QVERIFY(behaviour.generation > 790);
    }

    void theCensusKnowsObjectsThatLieCloseOrInPieces()
    {
        QCOMPARE(inWords(identified("2ob2o$2ob2o!").census), "block × 2");
        QCOMPARE(inWords(identified(readFile(":/library/pulsar.rle").value()).census), "pulsar × 1");
        QCOMPARE(inWords(identified("x = 8, y = 8, rule = B3/S23:T8,8\no6bo$o6bo!").census), "block × 1");
    }

    void aScriptSetsTheFirstViewAndItsLabelsStayInPlace()
    {
        Pattern pattern =
            Input("#C [[ ZOOM -4 X 1/2 GPS 5 GRID LABEL 1 2 8 \"a ]] b\"\n#C THEME Book T 9 ZOOM 3 ]]\nbo$2bo$3o!")
                .pattern();
        const ViewerScript script = ViewerScript::in(pattern.comments);
        QCOMPARE(script.zoom, 0.25);
        QCOMPARE(script.centre, QPointF(0.5, 0));
        QCOMPARE(script.stepsPerSecond, 5);
        QCOMPARE(script.annotations, (QList<Annotation>{{{1, 2}, {}, "a ]] b"}}));
        setAnnotation(pattern, 1, Annotation{{0, 0}, QPointF(3, 4)});
        QCOMPARE(withScriptAtCorner(evolve(pattern, 4).value()).comments,
                 QStringList({"[[ ZOOM -4 X 1/2 GPS 5 GRID LABEL 0 1 8 \"a ]] b\"", "THEME Book T 9 ZOOM 3 ]]",
                              "[[ ARROW -1 -1 2 3 1 ]]"}));
    }

    void anExportKeepsAScriptsStepAndZoomWithinLimits()
    {
        const auto loopOf = [](const QByteArray &script) {
            const Input input("#C [[ " + script + " ]]\n2bo4bo$2ob4ob2o$2bo4bo!", test::with("animate", {}));
            Warnings none;
            return picturesOf(layOutTogether({input.in("html")}, none, {}).value()).first();
        };
        QCOMPARE(loopOf("STEP 5").frameCount, 3);
        QCOMPARE(loopOf("STEP 15").frameCount, 15);   // Whole periods would show no motion.
        QCOMPARE(loopOf("STEP 1000").frameCount, 15); // It counts as 64.
        QCOMPARE(loopOf("ZOOM 20").scene.cellSize, 20);
        QCOMPARE(loopOf("ZOOM 1000").scene.cellSize, 64);
        QCOMPARE(loopOf("ZOOM -16").scene.cellSize, 3);
    }

    void anEmptyRuleFileIsBrokenAndNotMissing()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("Void.rule"), {}));
        QVERIFY(parseRule("Void", {.beside = folder.path()})
                    .error()
                    .message.endsWith("Void.rule:1: there is no @TABLE or @TREE"));
    }

    void aLabelIsPublishedAsText()
    {
        Warnings none;
        const QByteArray page =
            exportBoards({Input("#C [[ LABEL 1 -3 8 \"<b>in\" ]]\n3o!").in("html")}, {}, none).value().first();
        QVERIFY(page.contains(">&lt;b&gt;in<"));
    }
};

QTEST_GUILESS_MAIN(StatesTest)
#include "StatesTest.moc"
