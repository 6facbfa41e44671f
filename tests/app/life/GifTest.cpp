#include "app/paint/Gif.h"
#include "app/paint/ScenePainter.h"
#include "app/publish/PageLayout.h"
#include "core/scene/Film.h"
#include "tests/support/Reading.h"

#include <QBuffer>
#include <QImageReader>
#include <QTest>

using namespace stonecell;

namespace {

Loop loopOf(const QString &theme, const QString &delay)
{
    const test::Input glider("bo$2bo$3o!", {{"theme", theme}, {"delay", delay}});
    Warnings warnings;
    return picturesOf(layOutTogether({glider.in("gif")}, warnings).value()).first();
}

/// Of the opaque pixels, in any channel.
int largestDifference(const QImage &expected, const QImage &found)
{
    int largest = 0;
    for (int y = 0; y < expected.height(); ++y) {
        for (int x = 0; x < expected.width(); ++x) {
            const QRgb one = expected.pixel(x, y);
            const QRgb other = found.pixel(x, y);
            if (qAlpha(one) == 255)
                largest = std::max({largest, std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                    std::abs(qBlue(one) - qBlue(other))});
        }
    }
    return largest;
}

} // namespace

class GifTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFrameHasTheThemesColours_data()
    {
        QTest::addColumn<int>("tolerance");
        QTest::newRow("book") << 0;
        QTest::newRow("wood") << 12;
    }

    void eachFrameHasTheThemesColours()
    {
        QFETCH(int, tolerance);
        const Loop loop = loopOf(QTest::currentDataTag(), "100");
        QByteArray bytes = gifPicture(loop).value();
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        for (int frame = 0; frame < 4; ++frame) {
            Figure still = loop;
            still.scene = frameOf(loop.scene, frame);
            const QImage expected = renderPicture(still).value();
            const QImage found = reader.read();
            QCOMPARE(found.size(), expected.size());
            QCOMPARE_LE(largestDifference(expected, found), tolerance);
        }
    }

    void theDelayIsTheNearestHundredth()
    {
        QByteArray bytes = gifPicture(loopOf("book", "29")).value();
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer);
        QVERIFY(!reader.read().isNull());
        QCOMPARE(reader.nextImageDelay(), 30);
    }
};

QTEST_MAIN(GifTest)
#include "GifTest.moc"
