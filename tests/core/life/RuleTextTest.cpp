#include "core/life/rules/RuleText.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::life;

class RuleTextTest : public QObject
{
    Q_OBJECT

private slots:
    void rulesHaveManySpellings()
    {
        for (const char *text : {"B36/S23", "b63s332", "S23/B36", "23/36", "B36 / S23", "HighLife"})
            QCOMPARE(ruleName(parseRule(text)->rule), "B36/S23");
        for (const char *text : {"B2/S", "B2", "/2"})
            QCOMPARE(ruleName(parseRule(text)->rule), "B2/S");
        QVERIFY(!parseRule("B39/S23") && !parseRule("") && !parseRule("B3/S23:T3000000000,1"));
    }

    void rulesAreWrittenInOneWay_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("B2cekin/S12") << "B2-a/S12";
        QTest::newRow("b3_s23-a4ie6") << "B3/S23-a4ei6";
        QTest::newRow("34/2h") << "B2/S34H";
        QTest::newRow("B13/S012V") << "B13/S012V";
        QTest::newRow("Conway's Life") << "B3/S23";
        QTest::newRow("DayAndNight") << "B3678/S34678";
        QTest::newRow("MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA")
            << "B3/S23";
    }

    void rulesAreWrittenInOneWay() { QTEST(ruleName(parseRule(QTest::currentDataTag()).value().rule), "name"); }

    void faultyRulesAreRefusedWithTheirCause_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("345/2/257") << "2 to 256 states";
        QTest::newRow("B03/S2/3") << "birth on 0";
        QTest::newRow("R5,C0,M1,S34..58,B34..45,NM:K100*,100") << "without a shift";
        QTest::newRow("R1,C0,M0,S2..9,B3..3,NM") << "more than the 8 cells";
        QTest::newRow("R2,C0,S2,B3,NG") << "Gaussian";
        QTest::newRow("W23") << "even ones";
        QTest::newRow("LifeInvestigator") << "not Investigator";
        QTest::newRow("Nowhere") << "Nowhere.rule";
        QTest::newRow("B2z/S") << "the letters after 2 are aceikn";
        QTest::newRow("B5/SV") << "only 4 neighbours";
    }

    void faultyRulesAreRefusedWithTheirCause()
    {
        QFETCH(QString, reason);
        const QString message = parseRule(QTest::currentDataTag()).error().message;
        QVERIFY2(message.contains(QTest::currentDataTag()) && message.contains(reason), qPrintable(message));
    }
};

QTEST_GUILESS_MAIN(RuleTextTest)
#include "RuleTextTest.moc"
