#include "core/life/formats/Formats.h"
#include "core/catalog/Catalog.h"
#include "core/io/Gzip.h"
#include "core/life/engines/Engine.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>
#include <hwy/targets.h>

using namespace stonecell;
using namespace stonecell::life;
using test::Input;

namespace {

Pattern drawPattern()
{
    Pattern pattern{.rule = test::drawRule(), .generation = test::draw(0, 99)};
    if (test::drawBool())
        pattern.grid = test::drawGrid(test::draw(900, 999), test::draw(900, 999));
    Cells cells;
    for (int runs = test::draw(0, 30); runs > 0; --runs) {
        const Point start{test::draw(-200, 200), test::draw(-70, 70) / (test::drawBool() ? 1 : 30)};
        for (int i = test::drawBool(4) ? test::draw(1, 200) : test::draw(1, 5); i > 0; --i)
            cells.set(start + Point{i, 0}, true);
    }
    pattern.cells = cells;
    pattern.name = test::drawText();
    pattern.author = test::drawText();
    pattern.comments = {test::drawText(), {}, "  " + test::drawText()};
    if (test::drawBool(4)) {
        pattern.comments += {"Name: z", "Generation: 5", "rule: B2/S", "Grid: T9,9", "Position: 4,4", "Theme: book"};
        pattern.generation *= test::draw(0, 1);
        pattern.rule = test::drawBool() ? Rule() : pattern.rule;
        pattern.name = test::drawBool() ? QString() : pattern.name;
    }
    return pattern;
}

/// At or beside a power of two where some limit lies.
BigInt drawNearLimit()
{
    const BigInt power = powerOfTwo(test::drawFrom<int>({0, 6, 31, 32, 59, 60, 61, 62, 63, 64, 100, limits::lifeBits}));
    return (test::drawBool() ? power : BigInt(-power)) + test::draw(-3, 3);
}

CellTree glider()
{
    return test::cellsOf({".O.", "..O", "OOO"});
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void randomPatternsRoundTrip()
    {
        QVERIFY(test::holds([] {
            const Pattern pattern = drawPattern();
            Warnings warnings;
            for (const Format &format : lifeKind().formats) {
                if (!format.write || format.name == "apgcode")
                    continue;
                const QByteArray text = format.write(LifeContent(pattern), {}, warnings, {}).value();
                if (const Input input(test::drawBool() ? text : packedFor(".gz", text));
                    input.reading.format != format.name || input.pattern() != pattern)
                    return QString(input.error + '\n' + text);
            }
            return QString();
        }));
    }

    void farPatternsRoundTripOrAreRefused()
    {
        QVERIFY(test::holds([] {
            Pattern pattern{.cells = glider().translated({drawNearLimit(), drawNearLimit()})};
            if (test::drawBool(3))
                pattern.cells = pattern.cells | glider().translated({test::drawBool() ? 0 : drawNearLimit(), 0});
            Warnings warnings;
            for (const Format &format : lifeKind().formats) {
                if (!format.write || format.name == "apgcode")
                    continue;
                const LifeContent content(pattern);
                const Result<QByteArray> text = format.write(content, {}, warnings, {});
                if (!text && &format == &content.nativeFormat())
                    return text.error().message;
                if (const Input input(text.value_or(""));
                    text && (!input.error.isEmpty() || input.pattern() != pattern))
                    return QString(input.error + '\n' + *text);
            }
            return QString();
        }));
    }

    void aGliderThatHasFlownFarIsReadBack()
    {
        const Pattern far = evolve({.cells = glider()}, powerOfTwo(62)).value();
        QVERIFY(Input(writeRle(far).value()).pattern() == far);
    }

    void scatteredCellsRoundTrip()
    {
        Cells cells;
        QRandomGenerator random(1);
        for (int i = 0; i < 300; ++i)
            cells.set({qint64(random.generate()), qint64(random.generate())}, true);
        const Pattern pattern{.cells = cells};
        Warnings warnings;
        for (const char *name : {"rle", "mc", "life105", "life106"})
            QVERIFY(Input(*findFormat(lifeKind(), name)->write(LifeContent(pattern), {}, warnings, {})).pattern()
                    == pattern);
    }

    void aWrappedCommentDoesNotBecomeAFact()
    {
        Input input("#C " + QByteArray(75, 'a') + " Grid: T9,9\no!");
        QVERIFY(Input(input.as("life105")).pattern().grid.isPlane());
    }

    void whatOthersWillNotActOnIsSpokenOf()
    {
        const auto warning = [](const QByteArray &rle, const QString &format) {
            Input input(rle);
            input.as(format);
            return input.warnings.join('\n');
        };
        for (const char *format : {"life105", "life106", "cells"}) {
            QCOMPARE(warning("3o!", format), "");
            QVERIFY(
                warning("x = 3, y = 1, rule = B3/S23:T9,9\n3o!", format).contains("the grid T9,9 only as a comment"));
            QVERIFY(warning("#CXRLE Gen=1\nx = 3, y = 1, rule = B0/S\n3o!", format).contains("odd generation"));
            QCOMPARE(warning("x = 3, y = 1, rule = B36/S23\n3o!", format).contains("the rule B36/S23"),
                     qstrcmp(format, "life105") != 0);
        }
    }

    void aGliderHoweverItIsSaved_data()
    {
        const QString clean = "#C A glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("CRLF") << QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("CR") << QString(clean).replace("\n", "\r").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder("UTF-16BE", QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("pasted")
            << QString("\ufeff\n  " + clean).replace("\n", "\n  ").replace(' ', QChar::Nbsp).toUtf8();
        QTest::newRow("Markdown fence") << "```\n" + clean.toUtf8() + "```";
        QTest::newRow("gzip in two parts")
            << packedFor(".gz", clean.toUtf8().first(20)) + packedFor(".gz", clean.toUtf8().sliced(20));
        QTest::newRow("forum tags") << "[CODE]" + clean.toUtf8() + "[/CODE]";
        for (const char *text :
             {"bo$2bo$3o!",
              "X=1,Y=1,RULE=b3s23\nb o $ 2 b o $ 3o!",
              "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
              "Code: Select all\n\nx = 3, y = 3, rule = 23/3/2\nbo$2bo$3o!",
              "> #LifeWiki\n> x = 3, y = 3\n> bo$2bo$\n> 3o!",
              "!Rule: n/a\r\r\n.O\r\r\n..O\r\r\nOOO\x1a",
              "#MCell\n#L\t.A$\n#L..A$3A",
              "x = -9, y = 99999999999999999999\n.A$2.A$3A!",
              "x = 3, y = 3\nbo$\n#C between\n2bo$03o! 9o (;B[aa])",
              "#Life 1.05\n#N\n.*\n\n..*\n***\n",
              "#P 0 0\n.*\n..*\n**\n#P 1 2\n**\n",
              "!Name: g\r\n\r\n.O\r\n..O\r\nOOO",
              "  .*.\n  ..*\n  ***\n",
              "#Life 1.06\n1 0\n2\t1\n\n0 2\n+1 2\n2 2\n2 2",
              "[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
              "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.B\n#L $3A",
              "xq4_456\n",
              "Here is a ship:\nCode: Select all\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nIt moves, too!\n",
              "Sad :[\nx = 3, y = 3\nbO$2bO$3O!",
              "x = 5, y = 5\nbo$2bo$3o!\nb$7bo!",
              "#Life 1.05 once\nx = 3, y = 3\nbo$2bo$3o!",
              "Six [1] ways: x = 3, y = 3\nbo$2bo$3o!",
              "Bob wrote:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!\nNice.",
              "x=3, y=3, h=0, v=0\nbo$2bo$3o!",
              "x = 3, y = 3, rule = B3/S23, h = 0, v = 0\nbo$2bo$3o!",
              "x = 3, y = 3\nbz$2bz$3z!",
              "x = 0, y = 0\nba$2bk$xyz!",
              "x = 3, y = 3\nbo$2bo$3o!\nb$7bo!\n",
              "x = 3, y = 3\nbo$2bo$3o!b$7bo!",
              "#C a comment that was\nwrapped by a mailer\n#C more\nx = 3, y = 3\nbo$2bo$3o!",
              "#N Glider\n#RLE too\n[M2] (golly)\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
              "#N Glider\n#C c\n.O.\n..O\nOOO",
              "#C c\n#MCell\n#L .A$2.A$3A",
              "#Life 1.05\n#Pretty\n#Random\n#P 0 0\n.o\n..o\nooo"})
            QTest::newRow(text) << QByteArray(text);
    }

    void aGliderHoweverItIsSaved()
    {
        QFETCH(QByteArray, bytes);
        const Input input(bytes);
        QCOMPARE(input.error + input.warnings.join('\n'), "");
        QVERIFY(input.pattern().cells == test::cellsOf({".O.", "..O", "OOO"}));
    }

    void spacesAreDeadCellsWhereThereAreNoDots()
    {
        const Input input("!Name: a\n   O\n    O\n  O O");
        QVERIFY(input.pattern().cells == test::cellsOf({".O.", "..O", "O.O"}));
        QVERIFY(input.warnings.value(0).contains("spaces before them"));
    }

    void looselyStatedRulesAndCommentsAreKept()
    {
        for (const char *text : {"!Rule: B36/S23 (HighLife)\nO", "#R B36/S23\no!", "#MCell\n#RULE\t23/36\n#L A"})
            QCOMPARE(Input(text).pattern().ruleText(), "B36/S23");
        QCOMPARE(Input("#Name: a\n#hello\no!").pattern().comments, (QStringList{"Name: a", "hello"}));
        QCOMPARE(Input("[M2]\n#Generated\n#Remark\n*$\n").pattern().comments, (QStringList{"Generated", "Remark"}));
    }

    void aCommentKeepsItsFirstLetter()
    {
        QCOMPARE(
            Input("#RLE export\n#Created\n#NASA\n#A ship\n#CNo space\no$\n#between\no!\n#Comment").pattern().comments,
            (QStringList{"RLE export", "Created", "NASA", "A ship", "No space", "between", "Comment"}));
        const Pattern wrapped = Input("#C one\ntwo\nx = 1, y = 1\no!").pattern();
        QCOMPARE(wrapped.comments, (QStringList{"one", "two"}));
    }

    void tagsBeforeOtherFormatsAreHeeded()
    {
        for (const QByteArray rest : {"O\n", "[M2]\n*$\n"}) {
            const Pattern pattern = Input("#N Dot\n#O Me\n#R 23/36\n" + rest).pattern();
            QCOMPARE(pattern.name + pattern.author + pattern.ruleText(), "DotMeB36/S23");
        }
    }

    void aHeaderMayPlaceThePattern()
    {
        const Pattern pattern = Input("x = 1, y = 1, h = -4, v = 7, rule = B36/S23\no!").pattern();
        QVERIFY(pattern.cells.at({-4, 7}));
        QCOMPARE(pattern.ruleText(), "B36/S23");
    }

    void proseIsLeftOutAndSaidToBe()
    {
        const QByteArray post = "Look:\n#N Dot\nx = 1, y = 1\no!\nThanks";
        QVERIFY(hasProseAround(post));
        QCOMPARE(Input(post).pattern().name, "Dot");
        QCOMPARE(Input(post).pattern().comments, QStringList());
        QVERIFY(!hasProseAround("#C one\ntwo\nx = 1, y = 1\no!\nThanks"));
    }

    void aQuotedPatternBelongsToItsBoard()
    {
        const QByteArray rle = "\nx = 3, y = 3\nbo$2bo$3o!\n";
        QVERIFY(!looksLikeRle("(;SZ[9]C[See [1\\]:" + rle + "];B[cc])"));
        QCOMPARE(Input("(;SZ[9]C[See:" + rle + "];B[cc])").content().kind().name, "go");
        QCOMPARE(Input("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10" + rle).content().kind().name,
                 "backgammon");
    }

    void severalPatternsAreToldApart()
    {
        const QList<QByteArrayList> texts{{"#C x = 1, y = 1\nx = 1, y = 1\no!\n#C x = 2, y = 1\n2o!"},
                                          {"x = 1, y = 1\no$\n#C wow!\no!\nb$7bo!\n\n", "#N Two\nx = 2, y = 1\n2o!\n",
                                           "Or this!\nx = 3, y = 1\n3o!\nBye"},
                                          {"x = 1, y = 1\no\n", "#N Two\nx = 2, y = 1 2o! ", "x = 3, y = 1\n3o!"},
                                          {"2o!\n", "3o!\n"},
                                          {"no pattern"}};
        for (const QByteArrayList &pieces : texts) {
            const QByteArray text = pieces.join();
            QByteArrayList found;
            for (const QByteArrayView piece : splitRles(text))
                found.append(piece.toByteArray());
            QCOMPARE(found, pieces);
        }
    }

    void anApgcodeIsWhatItNamesUnderTheGivenRuleOrConways()
    {
        QVERIFY(Input("xq4_153", test::with("rule", "B2/S")).error.isEmpty());
        QVERIFY(Input("xq4_15", test::with("rule", "B36/S23")).error.contains("under B36/S23"));
        QVERIFY(Input("xs1_1").error.contains("--rule"));
        QVERIFY(Input("xs1_1", test::with("rule", "B3/S0")).error.isEmpty());
    }

    void damageIsLocated_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("x = 3, y = 3\nbo$\n2b?$3o!") << "3:3: expected b, o";
        QTest::newRow("x = 3, y = 3\nbo$2bo$3\n") << "2:9: the file ends within a run";
        QTest::newRow("x = 3, y = 3\no0o!") << "2:2: a run cannot have a count of 0";
        QTest::newRow("x = 3, y = 3\no3!") << "2:3: the count before";
        QTest::newRow("x = 3, y = 3\nAC!") << "2:2: \"C\" is a state";
        QTest::newRow("x = 3, y = 3\n99999999999999999999o!") << "2:19: this count is too large";
        QTest::newRow("x = 3, y = 3\n4294967299o!") << "2:11: a run of";
        QTest::newRow("x = 3, y = 3, rule = B2/S/300\no!") << "1:22: the rule \"B2/S/300\" is not supported";
        QTest::newRow("[M2]\n*$\n4 2 0 0 1") << "3:1: square 2 is not defined";
        QTest::newRow("[M2]\n*$\n6 1 1 1 1") << "3:1: square 1 is of level 3";
        QTest::newRow("[M2]\n*********$") << "2:9: a leaf has at most";
        QTest::newRow("[M2]\n*$\n4 0 0 0 1\n5 2 0") << "4:1: expected a level and four";
        QTest::newRow("[M2]\n*$\n4 0 0 0 1\n**$\n4 3 0 0 0\n") << "5:1: the last square leaves out";
        QTest::newRow("!c\n.O\n.?") << "3:2: expected";
        QTest::newRow("#MCell\n#GAME Vote\n#RULE 56789\n#L A") << "2:1: the rule \"56789\" is not supported";
        QTest::newRow("#MCell\n#L 2A3") << "2:6: the line ends within a run";
        QTest::newRow("x = 3, y = 3\nbo$2b!o$3o!") << "2:6: the cells go on";
        QTest::newRow("x = 3, y = 3\nbo$2bo$3o\nyou too") << "3:1: the pattern has no closing";
        QTest::newRow("[M2]\n#R B3/S2") << "2:1: the file ends within a line";
        QTest::newRow("!rule: Nowhere\nO") << "1:1: the rule \"Nowhere\" is not supported";
        QTest::newRow("x = 3, y = 3\nbo$2bo$\n") << "2:8: the pattern has no closing \"!\" and is smaller";
        QTest::newRow("x = 3, y = 3\nbo$2bo\nnice one!") << "3:1: the pattern has no closing";
        QTest::newRow("x = 3, y = 3\nbo$2bo!\n$3o!") << "2:7: the cells go on";
        QTest::newRow("Look:\n\nx = 3, y = 3\nbo$?!") << "4:4: expected b, o";
        QTest::newRow(".O.\n..O\nOO") << "3:3: the file ends within a row";
        QTest::newRow("#Life 1.05\n#P 0 0\n*\n#P 4 4\n") << "4:1: the file ends where cells should follow";
        QTest::newRow("#Life 1.06\n#D Name: Gli") << "2:1: the file ends where cells should follow";
        QTest::newRow("#P 0 0\n.*\n..*\n*.") << "4:3: the file ends within a row";
        QTest::newRow("!c\n...") << "2:4: the file ends within a row";
        QTest::newRow("[M2]\n#C Name: Gosper ") << "2:1: the file ends within a line";
        QTest::newRow("xq4_15") << "1:1: the code names a spaceship of period 4";
        QTest::newRow("xp3_7") << "1:1: the code names an oscillator of period 3";
        QTest::newRow("xp4_153") << "1:1: the code names an oscillator of period 4";
        QTest::newRow("xp2_7z") << "1:7: the code ends in a gap";
        QTest::newRow("xp2_") << "1:1: no cells follow";
        QTest::newRow("xs5_33") << "1:1: the prefix promises 5";
        QTest::newRow("xp2_7Y") << "1:6: expected a digit";
        QTest::newRow("x = 3, y = 3, rule = B3/S23:K9,0\no!") << "1:22: the grid of the rule";
        QTest::newRow("x = 3, y = three\no!") << "1:1: expected a header";
        QTest::newRow("#CXRLE Pos=1,x\no!") << "1:1: the position or generation";
        QTest::newRow("#C only this\n") << "1:1: the file holds no pattern";
        QTest::newRow("#Life 1.05\n#P 0 0\n.*\n.x") << "4:2: expected";
        QTest::newRow("#Life 1.06\n0 0\n5 x") << "3:1: expected a cell";
    }

    void damageIsLocated()
    {
        QFETCH(QString, error);
        QCOMPARE(Input(QTest::currentDataTag()).error.left(error.size()), error);
    }

    void aFileThatStopsShortIsSuspect()
    {
        QVERIFY(Input("x = 3, y = 3\nbo$2bo$2o").warnings.value(0).contains("cut short"));
        QVERIFY(Input(packedFor(".gz", "x = 3, y = 3\nbo$2bo$3o!").chopped(3)).error.contains("cut short"));
    }

    void costFollowsTheCellsNotTheArea()
    {
        const Pattern pattern = Input("#CXRLE Pos=-5000000000,0\no9000000000bo8000000000$o!").pattern();
        QCOMPARE(*toNear(pattern.cells.bounds()), (Rect{-5'000'000'000, 0, 4'000'000'002, 8'000'000'001}));
        QCOMPARE(pattern.cells.leafCount(), 3);
    }

    void aRowMayBeLongerThanTheReadersBuffer()
    {
        const Pattern pattern = Input(QByteArray("2o3b").repeated(30'000) + "100000o!").pattern();
        QVERIFY(pattern.cells.population() == 160'000);
        QCOMPARE(*toNear(pattern.cells.bounds()), (Rect{0, 0, 250'000, 1}));
    }

    void aLargeFileReadsAsItsRowsDo()
    {
        const QByteArray rows = QByteArray("obo1\n2$" + QByteArray("bo").repeated(40) + "$\n").repeated(8000);
        const Pattern pattern = Input(rows + "o!").pattern();
        QVERIFY(pattern.cells.population() == 8000 * 42 + 1);
        QVERIFY(pattern.cells
                == Input(rows.first(7) + "\n#C which makes one thread read it all\n" + rows.sliced(7) + "o!")
                       .pattern()
                       .cells);
        QVERIFY(Input(rows + "?").error.startsWith("16001:1:"));
        QVERIFY(Input("3o!\n\nNotes:\n" + rows).pattern().cells.population() == 3);
    }

    void aSoupReadsTheSameOnEveryInstructionSetWhereverItsLinesBreak()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const int oneIn : {2, 3, 12}) {
            // Wider than the reader's buffer.
            const CellTree cells = CellTree(test::soup({0, 0, 70'000, 2}, 1, oneIn)) | test::cellsOf({"O"});
            const QByteArray written = *writeRle({cells});
            QByteArray runs = written.sliced(written.indexOf("S23") + 3).replace("\n", "");
            QRandomGenerator random(oneIn);
            for (qsizetype at = 0; at < runs.size(); at += random.bounded(3, 200))
                runs.insert(at, random.bounded(2) ? "\n" : "\r\n");
            for (const qint64 target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY(Input("x = 70000, y = 2" + runs).pattern().cells == cells);
                QVERIFY(Input("x = 70000, y = 2" + QByteArray(runs).replace('b', '.').replace('o', 'A')).pattern().cells
                        == cells);
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void aTorusCentresThePatternAndRefusesWhatCannotFit()
    {
        QCOMPARE(*toNear(Input("x = 3, y = 1, rule = B3/S23:T10\n3o!").pattern().cells.bounds()), (Rect{-1, 0, 2, 1}));
        const Input overfull("x = 6, y = 1, rule = B3/S23:T4,4\n6o!");
        QVERIFY(overfull.error.contains("2 of the 6 cells"));
    }

    void whatFitsAGridIsMovedOntoIt()
    {
        for (const char *text : {"#CXRLE Pos=90,90\nbo$2bo$3o!", "!Position: 90,90\n.O\n..O\nOOO",
                                 "#P 90 90\n.*\n..*\n***", "91 90\n92 91\n90 92\n91 92\n92 92",
                                 "#MCell\n#L 9$91.A$92.A$90.3A", "xq4_456", "[M2]\n.*$..*$***$\n4 1 0 0 0\n"}) {
            const Input input(text, test::with("rule", "B3/S23:T3,3"));
            QCOMPARE(input.error + input.warnings.join('\n'), "");
            QVERIFY(input.pattern().cells == glider().translated({-1, -1}));
            QVERIFY(Input(text, test::with("rule", "B3/S23:P2,9")).error.contains("do not fit"));
        }
        QVERIFY(Input("#CXRLE Pos=9,9\nx = 1, y = 1, rule = B3/S23:T4\no!").warnings.value(0).contains("moved"));
    }

    void lifeHistoryKeepsItsStatesUnlessTheRuleIsReplaced()
    {
        for (const char *text :
             {"x = 6, y = 1, rule = LifeHistory\nABCDEF!",
              "[M2]\n#R LifeHistory\n1 1 2 0 0\n1 3 4 0 0\n1 5 6 0 0\n2 1 2 0 0\n2 3 0 0 0\n3 4 5 0 0"}) {
            QVERIFY(Input(text).as("rle").endsWith("rule = LifeHistory\nABCDEF!\n"));
            QVERIFY(Input(text, test::with("rule", "B3/S23")).as("rle").endsWith("rule = B3/S23\nobobo!\n"));
        }
    }

    void hugeNumbersSurviveASave()
    {
        Pattern pattern{.cells = CellTree(test::cellsOf({"OO"})).translated({powerOfTwo(100), -powerOfTwo(90)}),
                        .generation = powerOfTwo(120)};
        Warnings warnings;
        const auto written = [&](const QString &format) {
            return findFormat(lifeKind(), format)->write(LifeContent(pattern), {}, warnings, {});
        };
        QVERIFY(Input(*written("rle")).pattern() == pattern);
        pattern.cells = pattern.cells | test::cellsOf({"O"});
        QVERIFY(written("rle").error().message.contains("macrocell"));
        QCOMPARE(LifeContent(pattern).nativeFormat().name, "mc");
        QVERIFY(Input(*written("mc")).pattern() == pattern);
    }

    void aGivenRuleKeepsTheGridUnlessItNamesOne()
    {
        const QByteArray text = "x = 1, y = 1, rule = Nonesuch:T8,9\no!";
        QCOMPARE(Input(text, test::with("rule", "B2/S")).pattern().ruleText(), "B2/S:T8,9");
        QCOMPARE(Input(text, test::with("rule", "B2/S:T0,0")).pattern().ruleText(), "B2/S");
    }

    void describesASmallPatternCellByCell()
    {
        QCOMPARE(
            Input("#N Glider\nbo$2bo$3o!").description(),
            "Life pattern \"Glider\", rule B3/S23, on the unbounded plane. Spaceship of period 4, moving diagonally. "
            "Generation 0: 5 live cells, 3 wide and 3 "
            "high. Their columns, counted from the top left. Row 1: 2. Row 2: 3. Row 3: 1 to 3.");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
