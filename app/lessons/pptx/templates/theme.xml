<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Towerkit">
  <a:themeElements>
    <a:clrScheme name="Towerkit">
      <a:dk1><a:srgbClr val="1B2545"/></a:dk1>
      <a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>
      <a:dk2><a:srgbClr val="566074"/></a:dk2>
      <a:lt2><a:srgbClr val="FFFAF1"/></a:lt2>
      <a:accent1><a:srgbClr val="@1@"/></a:accent1>
      <a:accent2><a:srgbClr val="FFC845"/></a:accent2>
      <a:accent3><a:srgbClr val="00694B"/></a:accent3>
      <a:accent4><a:srgbClr val="BF4D00"/></a:accent4>
      <a:accent5><a:srgbClr val="5B45B0"/></a:accent5>
      <a:accent6><a:srgbClr val="B0336F"/></a:accent6>
      <a:hlink><a:srgbClr val="0B63A8"/></a:hlink>
      <a:folHlink><a:srgbClr val="5B45B0"/></a:folHlink>
    </a:clrScheme>
    <a:fontScheme name="Towerkit">
      <a:majorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:majorFont>
      <a:minorFont><a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/></a:minorFont>
    </a:fontScheme>
    <a:fmtScheme name="Towerkit">
      <a:fillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:fillStyleLst>
      <a:lnStyleLst>
        <a:ln w="12700"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="25400"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
        <a:ln w="38100"><a:solidFill><a:schemeClr val="phClr"/></a:solidFill></a:ln>
      </a:lnStyleLst>
      <a:effectStyleLst>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
        <a:effectStyle><a:effectLst/></a:effectStyle>
      </a:effectStyleLst>
      <a:bgFillStyleLst>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
        <a:solidFill><a:schemeClr val="phClr"/></a:solidFill>
      </a:bgFillStyleLst>
    </a:fmtScheme>
  </a:themeElements>
</a:theme>
