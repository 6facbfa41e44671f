#include "tests/support/Reading.h"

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
        const Page player = published(glider, {{"player", ""}, {"delay", "333"}, {"crop", "auto"}}).value();
        const QString data = playerDataOf(player);
        QVERIFY(data.contains("\"delay\":333") && data.contains("\"left\":\"-2\""));
    }
};

QTEST_GUILESS_MAIN(LifePageTest)
#include "LifePageTest.moc"
