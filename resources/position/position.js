// POSITION(row, row, ...) gives the HTML table of a Go diagram, for document.write(). The images lie beside the page.
//
// A row is a string of cells joined by "_". A cell is the name of an image, such as "BS", or that name, a foreground in
// HTML, and optionally the attributes that align it, joined by "-": "WS-<I>A</I>-ALIGN=Center".

/* exported POSITION */

/**
 * @param {...string} rows from the top
 * @returns {string}
 */
function POSITION(...rows) {
  const TILE = 33;
  const RIM = 8;

  /**
   * @param {string} cell
   * @returns {string}
   */
  function tableCell(cell) {
    const [image, foreground, alignment = ""] = cell.split("-");
    const width = /^R[TB]?[LR]$/.test(image) ? RIM : TILE;
    const height = /^R[TB]/.test(image) ? RIM : TILE;
    const file = `"${image}.JPG" width="${width}" height="${height}"`;
    return foreground === undefined
      ? `<td><img src=${file} alt="" style="display:block"></td>`
      : `<td background=${file} ${alignment}>${foreground}</td>`;
  }

  const body = rows.map((row) => `<tr>${row.split("_").map(tableCell).join("")}</tr>`).join("");
  return `<table border="0" cellpadding="0" cellspacing="0">${body}</table>`;
}
