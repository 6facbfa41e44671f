#include "tests/support/Reading.h"

#include <QTest>

using namespace stonecell;
using namespace stonecell::life;
using test::Input;

namespace {

using BoardOptions = QMap<QString, QString>;

constexpr auto glider = "x = 3, y = 3\nbo$2bo$3o!";
constexpr auto gun =
    "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
    "11bo3bo$12b2o!";

Result<Publication> published(const QByteArray &rle, const BoardOptions &options,
                              const std::optional<BigRect> &selection = {})
{
    return LifeContent(Input(rle).pattern(), selection).publication({.board = options});
}

const Figure &figureOf(const Publication &publication)
{
    return publication.illustrations.first().figure;
}

/// The frames of a loop, and any warnings.
QString loopOf(const QByteArray &rle, const QString &crop, const std::optional<BigRect> &selection = {})
{
    const Publication loop = published(rle, {{"animate", ""}, {"crop", crop}}, selection).value();
    return QString::number(figureOf(loop).loopFrames) + loop.warnings.join(' ');
}

} // namespace

class LifePageTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingTellsOfCellsOutsideTheCrop()
    {
        const QByteArray beside = "x = 23, y = 3\nbo19b2o$2bo18b2o$3o!";
        const Options crop = test::with("crop", "0,0,3,3");
        QCOMPARE(Input(beside, crop).description(), Input(glider).description());
        QCOMPARE(Input(beside, crop).facts(), Input(glider).facts());
        for (BoardOptions options :
             QList<BoardOptions>{{}, {{"shrink", ""}}, {{"strip", "2"}}, {{"frames", "2"}}, {{"player", ""}}}) {
            options.insert(crop.board);
            const auto words = [&options](const QByteArray &rle) {
                const Publication publication = published(rle, options).value();
                const Figure &figure = figureOf(publication);
                return publication.details
                       + QStringList{figure.description, figure.applet ? figure.applet->data : QString()};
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
        QTest::addColumn<BoardOptions>("options");
        QTest::newRow("neither --frames") << BoardOptions{{"player", ""}, {"frames", "3"}};
        QTest::newRow("nor --animate") << BoardOptions{{"player", ""}, {"animate", ""}};
        QTest::newRow("--delay sets") << BoardOptions{{"delay", "50"}};
        QTest::newRow("this is a still") << BoardOptions{{"delay", "50"}, {"strip", "2"}};
        QTest::newRow("--delay is from 20") << BoardOptions{{"delay", "19"}, {"animate", ""}};
        QTest::newRow("cannot be shown whole") << BoardOptions{{"crop", "none"}};
        QTest::newRow("scaled down") << BoardOptions{{"shrink", ""}, {"player", ""}};
    }

    void anOptionThatCannotApplyIsRefused()
    {
        QFETCH(BoardOptions, options);
        const Result<Publication> publication = published(glider, options);
        QVERIFY(!publication && publication.error().message.contains(QTest::currentDataTag()));
    }

    void thePlayerTakesADelayAndATightField()
    {
        const Publication player = published(glider, {{"player", ""}, {"delay", "333"}, {"crop", "auto"}}).value();
        const QString data = figureOf(player).applet->data;
        QVERIFY(data.contains("\"delay\":333") && data.contains("\"left\":\"-2\""));
    }
};

QTEST_GUILESS_MAIN(LifePageTest)
#include "LifePageTest.moc"
