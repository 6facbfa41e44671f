#include "core/life/formats/Life105.h"
#include "core/life/formats/Rle.h"
#include "tests/support/Property.h"
#include "tests/support/Reading.h"

#include <QStringEncoder>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;
using test::Input;

namespace {

Pattern drawPattern()
{
    Pattern pattern{.rule = {quint16(test::draw(0, 255) << 1), quint16(test::draw(0, 511))},
                    .generation = test::draw(0, 99)};
    if (test::drawBool())
        pattern.grid = {test::draw(900, 999), test::draw(900, 999)};
    for (int runs = test::draw(0, 30); runs > 0; --runs) {
        const Point start{test::draw(-200, 200), test::draw(-70, 70) / (test::drawBool() ? 1 : 30)};
        for (int i = test::drawBool(4) ? test::draw(1, 200) : test::draw(1, 5); i > 0; --i)
            pattern.cells.set(start + Point{i, 0}, true);
    }
    pattern.name = test::drawText();
    pattern.author = test::drawText();
    pattern.comments = {test::drawText(), {}, "  " + test::drawText()};
    return pattern;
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
            for (const QByteArray &text : {writeRle(pattern), writeLife105(pattern, warnings)}) {
                const QStringList lines = QString(text).split('\n');
                if (Input(text).pattern() != pattern || std::ranges::max(lines, {}, &QString::size).size() > 80)
                    return QString(text);
            }
            return QString();
        }));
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
        QTest::newRow("forum tags") << "[CODE]" + clean.toUtf8() + "[/CODE]";
        for (const char *text :
             {"bo$2bo$3o!", "X=1,Y=1,RULE=b3s23\nb o $ 2 b o $ 3o", "x = -9, y = 99999999999999999999\n.A$2.A$3A!",
              "x = 3, y = 3\nbo$\n#C between\n2bo$03o! 9o (;B[aa])", "#Life 1.05\n#N\n.*\n\n..*\n***\n",
              "#P 0 0\n.*\n..*\n**\n#P 1 2\n**\n"})
            QTest::newRow(text) << QByteArray(text);
    }

    void aGliderHoweverItIsSaved()
    {
        QFETCH(QByteArray, bytes);
        const Input input(bytes);
        QCOMPARE(input.error + input.warnings.join('\n'), "");
        QVERIFY(input.pattern().cells == test::cellsOf({".O.", "..O", "OOO"}));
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
        QTest::newRow("x = 3, y = 3, rule = B2/S/3\no!") << "1:22: the rule \"B2/S/3\" is not supported";
        QTest::newRow("x = 3, y = 3, rule = B03/S23\no!") << "1:22: the rule \"B03/S23\" is not supported";
        QTest::newRow("x = 3, y = 3, rule = B3/S23:K9,9\no!") << "1:22: the grid of the rule";
        QTest::newRow("x = 3, y = three\no!") << "1:1: expected a header";
        QTest::newRow("#CXRLE Pos=1,x\no!") << "1:1: the position or generation";
        QTest::newRow("#C only this\n") << "1:1: the file holds no pattern";
        QTest::newRow("#Life 1.05\n#P 0 0\n.*\n.x") << "4:2: expected \".\" or \"*\"";
        QTest::newRow("#Life 1.06\n0 0\n") << "1:1: this is in none of the formats";
    }

    void damageIsLocated()
    {
        QFETCH(QString, error);
        QCOMPARE(Input(QTest::currentDataTag()).error.left(error.size()), error);
    }

    void aFileThatStopsShortIsSuspect()
    {
        QVERIFY(Input("x = 3, y = 3\nbo$2bo").warnings.value(0).contains("cut short"));
    }

    void costFollowsTheCellsNotTheArea()
    {
        const Pattern pattern = Input("#CXRLE Pos=-5000000000,0\no9000000000bo8000000000$o!").pattern();
        QCOMPARE(pattern.cells.bounds(), (Rect{-5'000'000'000, 0, 4'000'000'002, 8'000'000'001}));
        QCOMPARE(pattern.cells.blocks().size(), 3);
    }

    void aRowMayBeLongerThanTheReadersBuffer()
    {
        const Pattern pattern = Input(QByteArray("2o3b").repeated(30'000) + "100000o!").pattern();
        QCOMPARE(pattern.cells.population(), 160'000);
        QCOMPARE(pattern.cells.bounds(), (Rect{0, 0, 250'000, 1}));
    }

    void aTorusCentresThePatternAndCountsWhatDoesNotFit()
    {
        QCOMPARE(Input("x = 3, y = 1, rule = B3/S23:T10\n3o!").pattern().cells.bounds(), (Rect{-1, 0, 2, 1}));
        const Input overfull("x = 6, y = 1, rule = B3/S23:T4,4\n6o!");
        QCOMPARE(overfull.pattern().cells.bounds(), (Rect{-2, -2, 2, -1}));
        QVERIFY(overfull.warnings.value(0).contains("2 of the 6 cells"));
    }

    void rulesHaveManySpellings()
    {
        for (const char *text : {"B36/S23", "b63s332", "S23/B36", "23/36", "B36 / S23", "HighLife"})
            QCOMPARE(parseRule(text)->rule.name(), "B36/S23");
        for (const char *text : {"B2/S", "B2", "/2"})
            QCOMPARE(parseRule(text)->rule.name(), "B2/S");
        QVERIFY(!parseRule("B39/S23") && !parseRule("") && !parseRule("B3/S23:T3000000000,1"));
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
            "Life pattern \"Glider\", rule B3/S23, on the unbounded plane. Generation 0: 5 live cells, 3 wide and 3 "
            "high. Their columns, counted from the top left. Row 1: 2. Row 2: 3. Row 3: 1 to 3.");
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "FormatsTest.moc"
