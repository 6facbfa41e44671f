#pragma once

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

    struct Sheet
    {
        QList<Board> boards;
        QList<TextBlock::Line> lines;
    };

    Booklet(const Page &page, const Options &options);

    static QPageSize sizeOf(Paper paper) { return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter); }
    qsizetype sheetCount() const { return m_sheets.size(); }
    /// Warns if some character is in none of the installed fonts.
    void checkGlyphs(Warnings &warnings) const;

    /// Sheets are counted from 0, and scaled to fit the device's page. False if the device cannot be painted on.
    bool print(QPagedPaintDevice &device, const QList<int> &sheets, const Job &job = {}) const;
    QList<int> allSheets() const;
    Result<QByteArray> pdf(const Job &job) const;
    QImage picture(int sheet, int height) const;

private:
    void paint(QPainter &painter, int sheet, QSizeF area) const;

    QString m_title;
    Language m_language;
    QPageSize m_paper;
    QList<Sheet> m_sheets;
};

} // namespace stonecell
