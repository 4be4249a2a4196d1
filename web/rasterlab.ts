import { RasterLab } from './element/element.ts';

export { RasterLab };

if (typeof customElements !== 'undefined' && !customElements.get('raster-lab')) {
  customElements.define('raster-lab', RasterLab);
}
