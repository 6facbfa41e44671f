#pragma once

#include "app/paint/PrintedImage.h"
#include "app/paint/TextBlock.h"
#include "core/publish/Content.h"

#include <QImage>
#include <QPageSize>

class QPagedPaintDevice;

namespace stonecell {

/// A page's figures and words, laid out on sheets of paper. Needs a QGuiApplication, for fonts.
class Booklet
{
public:
    /// Lengths on a sheet are in tenths of a point.
    static constexpr double unitsPerPoint = 10;

    struct Board
    {
        Scene scene;
        QPointF topLeft;
        double cellSize = 0;
    };

    /// A rule or a background.
    struct Tint
    {
        QRectF area;
        QColor color;
    };

    struct Image
    {
        QRectF area;
        PrintedImage picture;
    };

    struct Hotspot
    {
        QRectF area;
        QString address;
    };

    /// A place that a link can lead to. With a title, it is in the outline.
    struct Anchor
    {
        QString name;
        QString title;
        int level = 0;
        double top = 0;
    };

    struct Sheet
    {
        QList<Board> boards;
        QList<TextBlock::Line> lines;
        QList<Tint> tints;
        QList<Image> images;
        QList<Hotspot> links;
        QList<Anchor> anchors;
    };

    Booklet(const Page &page, const Options &options);

    static QPageSize sizeOf(Paper paper) { return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter); }
    static bool isOnTheWeb(const QString &address);
    qsizetype sheetCount() const { return m_sheets.size(); }
    /// Warns if some character is in none of the installed fonts, or an image is left out.
    void checkGlyphs(Warnings &warnings) const;

    /// Sheets are counted from 0, and scaled to fit the device's page. False if the device cannot be painted on.
    bool print(QPagedPaintDevice &device, const QList<int> &sheets, const Job &job = {}) const;
    QList<int> allSheets() const;
    Result<QByteArray> pdf(const Job &job) const;
    QImage picture(int sheet, int height) const;

private:
    void paint(QPainter &painter, int sheet, QSizeF area) const;

    QString m_title;
    QString m_languageCode;
    QPageSize m_paper;
    Warnings m_warnings;
    QList<Sheet> m_sheets;
};

} // namespace stonecell
