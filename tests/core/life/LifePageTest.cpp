#include "tests/support/Reading.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace stonecell;
using namespace stonecell::life;
using test::Input;

namespace {

constexpr auto glider = "x = 3, y = 3\nbo$2bo$3o!";
constexpr auto gun =
    "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!";

Result<Page> published(const QByteArray &rle, const GivenOptions &given, Warnings &warnings,
                       const std::optional<BigRect> &selection = {})
{
    return parseOptions(given, lifeKind(), *findFormat(lifeKind(), "html")).and_then([&](const Options &options) {
        return LifeContent(Input(rle).pattern(), selection).page(options, warnings, {});
    });
}

Result<Page> published(const QByteArray &rle, const GivenOptions &given)
{
    Warnings warnings;
    return published(rle, given, warnings);
}

QString playerDataOf(const Page &page)
{
    const auto *player = std::get_if<Playable>(&page.blocks.front());
    return player ? player->data : QString();
}

QJsonObject playerSetupOf(const QByteArray &rle, GivenOptions given = {})
{
    given.insert("player", "");
    return QJsonDocument::fromJson(playerDataOf(published(rle, given).value()).toUtf8()).object();
}

/// The frames of a loop, and any warning.
QString loopOf(const QByteArray &rle, const QString &crop, const std::optional<BigRect> &selection = {})
{
    Warnings warnings;
    const Page page = published(rle, {{"animate", ""}, {"crop", crop}}, warnings, selection).value();
    return QString::number(figuresOf(page).first()->frameCount) + warnings.list().value(0).message;
}

} // namespace

class LifePageTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingTellsOfCellsOutsideTheCrop()
    {
        const QByteArray beside = "x = 23, y = 3\nbo19b2o$2bo18b2o$3o!";
        const GivenOptions crop = test::with("crop", "0,0,3,3");
        QCOMPARE(Input(beside, crop).description(), Input(glider, crop).description());
        QCOMPARE(Input(beside, crop).facts(), Input(glider, crop).facts());
        for (GivenOptions options :
             QList<GivenOptions>{{}, {{"shrink", ""}}, {{"strip", "2"}}, {{"frames", "2"}}, {{"player", ""}}}) {
            options.insert(crop);
            const auto words = [&options](const QByteArray &rle) {
                const Page page = published(rle, options).value();
                return page.details + QStringList{figuresOf(page).first()->description, playerDataOf(page)};
            };
            QCOMPARE(words(beside), words(glider));
        }
    }

    void aSpaceshipGoesRoundAWholeTorus()
    {
        const auto on = [](const QByteArray &grid) {
            return QByteArray("x = 3, y = 3, rule = B3/S23:" + grid + "\nbo$2bo$3o!");
        };
        QCOMPARE(loopOf(on("T100,100"), "none"), "400");
        QCOMPARE(loopOf(on("T12,8"), "0,0,3,3"), "96");
        QCOMPARE(loopOf(on("T100,100"), "auto"), "4");
        QVERIFY(loopOf(on("T100,99"), "none").startsWith("4the spaceship needs"));
        QVERIFY(loopOf(glider, "0,0,9,9").startsWith("4a fixed area cannot follow"));
    }

    void aGunRepeatsInAFixedWindow()
    {
        QCOMPARE(loopOf(gun, "0,0,36,9"), "30");
        QCOMPARE(loopOf(gun, "selection", BigRect{0, 0, 36, 9}), "30");
        QVERIFY(loopOf(gun, "0,0,50,30").contains("repeats only from generation"));
        QVERIFY(loopOf(gun, "auto").contains("does not come back"));
    }

    void anOptionThatCannotApplyIsRefused_data()
    {
        QTest::addColumn<GivenOptions>("options");
        QTest::newRow("neither --frames") << GivenOptions{{"player", ""}, {"frames", "3"}};
        QTest::newRow("--animate and --player cannot") << GivenOptions{{"player", ""}, {"animate", ""}};
        QTest::newRow("--delay sets") << GivenOptions{{"delay", "50"}};
        QTest::newRow("this is a still") << GivenOptions{{"delay", "50"}, {"strip", "2"}};
        QTest::newRow("--delay is from 20") << GivenOptions{{"delay", "19"}, {"animate", ""}};
        QTest::newRow("cannot be shown whole") << GivenOptions{{"crop", "none"}};
        QTest::newRow("scaled down") << GivenOptions{{"shrink", ""}, {"player", ""}};
    }

    void anOptionThatCannotApplyIsRefused()
    {
        QFETCH(GivenOptions, options);
        const Result<Page> publication = published(glider, options);
        QVERIFY(!publication && publication.error().message.contains(QTest::currentDataTag()));
    }

    void thePlayerTakesADelayAndATightField()
    {
        const QJsonObject setup = playerSetupOf(glider, {{"delay", "250"}, {"crop", "auto"}});
        QCOMPARE(setup["rate"].toDouble(), 4.0);
        QCOMPARE(setup["area"].toArray(), (QJsonArray{-2, -2, 5, 5}));
    }

    void thePlayerIsToldTheViewerScript()
    {
        const QByteArray script =
            "#C [[ ZOOM 6 X 2 Y -1 GPS 5 STEP 3 GRID TRACK 1/4 -1/2 LABEL 1 2 6 \"a\" T 9 ZOOM 2\n"
            "#C AUTOSTART LOOP 40 STOP 30 ARROW 0 0 3 0 6 ]]\n";
        QJsonObject setup = playerSetupOf(script + glider);
        setup.remove("rle");
        setup.remove("area");
        const auto expected = R"({"zoom": 6, "centre": [3.5, 0.5], "isFramed": true, "rate": 15, "stride": 3,
            "wantsGrid": true, "track": [0.25, -0.5], "startsItself": true, "loopAt": 40, "stopAt": 30,
            "labels": [[1.5, 2.5, "a"]], "arrows": [[0.5, 0.5, 3.5, 0.5]]})";
        QCOMPARE(setup, QJsonDocument::fromJson(expected).object());

        const QJsonObject overruled = playerSetupOf(script + glider, {{"cell-size", "9"}, {"crop", "auto"}});
        QCOMPARE(overruled["zoom"].toInt(), 9);
        QVERIFY(!overruled.contains("centre"));
        QCOMPARE(playerSetupOf(QByteArray("#C [[ AUTOSTART LOOP 4 AUTOSTART OFF LOOP OFF ]]\n") + glider),
                 playerSetupOf(glider));
    }

    void aRuleThatThePlayerLacksGivesAStillThatSaysSo()
    {
        for (const QByteArray rule : {"LifeSuper", "JvN29", "R2,C0,M1,S3..5,B3..4,NM"}) {
            Warnings warnings;
            const Page page = published("x = 1, y = 1, rule = " + rule + "\no!", {{"player", ""}}, warnings).value();
            QCOMPARE(playerDataOf(page), "");
            QVERIFY(figuresOf(page).first()->notes.first().contains("cannot run"));
            QCOMPARE(warnings.list().size(), 1);
        }
    }

    void thePlayerRefusesWhatIsTooWideOrTooFull()
    {
        for (const QByteArray &cells : {QByteArray("o1000000bo!"), QByteArray("o31b").repeated(10'001) + '!'}) {
            const Result<Page> page = published("x = 0, y = 0\n" + cells, {{"player", ""}});
            QVERIFY(!page && page.error().message.contains("too large for the player"));
        }
    }
};

QTEST_GUILESS_MAIN(LifePageTest)
#include "LifePageTest.moc"
