; ModuleID = '<stdin>'
source_filename = "gallery.cu"
target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

; Function Attrs: convergent mustprogress noinline nounwind
declare dso_local noundef float @_Z7refractff(float noundef, float noundef) local_unnamed_addr #0

; Function Attrs: convergent inlinehint mustprogress noinline norecurse nounwind
define dso_local ptx_kernel void @_Z5shadeiPKiPKfPf(i32 noundef %hits, ptr noundef %material, ptr noundef %cosine, ptr noundef %colour) local_unnamed_addr #1 !dbg !40 !prof !43 !uniformity.profile !42 !wave.profile !44 {
entry:
  %0 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ctaid.x(), !dbg !45
  %1 = call noundef i32 @llvm.nvvm.read.ptx.sreg.ntid.x(), !dbg !51
  %mul.i = mul i32 %0, %1, !dbg !54
  %2 = call noundef i32 @llvm.nvvm.read.ptx.sreg.tid.x(), !dbg !55
  %add.i = add i32 %mul.i, %2, !dbg !58
  %cmp.not = icmp slt i32 %add.i, %hits, !dbg !59
  br i1 %cmp.not, label %if.end, label %cleanup26, !dbg !59, !prof !60, !block.uniformity.profile !42, !wave.profile.block !61

if.end:                                           ; preds = %entry
  %idxprom = sext i32 %add.i to i64, !dbg !62
  %arrayidx = getelementptr inbounds float, ptr %cosine, i64 %idxprom, !dbg !62
  %3 = load float, ptr %arrayidx, align 4, !dbg !62, !tbaa !63
  %arrayidx2 = getelementptr inbounds i32, ptr %material, i64 %idxprom, !dbg !65
  %4 = load i32, ptr %arrayidx2, align 4, !dbg !65, !tbaa !36
  switch i32 %4, label %sw.default [
    i32 0, label %sw.bb
    i32 1, label %sw.bb5
    i32 2, label %sw.bb7
    i32 3, label %for.cond
    i32 4, label %if.end.sw.epilog_crit_edge
  ], !dbg !66, !prof !67, !wave.profile.block !68

if.end.sw.epilog_crit_edge:                       ; preds = %if.end
  br label %sw.epilog, !dbg !66, !wave.profile.block !69

sw.bb:                                            ; preds = %if.end
  %mul = mul i32 %add.i, -1640531535, !dbg !70
  %call3 = call contract fastcc noundef float @_ZL7scatterj(i32 noundef %mul) #3, !dbg !71
  %mul4 = fmul contract float %3, %call3, !dbg !72
  br label %sw.epilog, !dbg !73, !wave.profile.block !74

sw.bb5:                                           ; preds = %if.end
  %mul6 = fmul contract float %3, 0x3FECCCCCC0000000, !dbg !75
  %add = fadd contract float %mul6, 0x3FA99999A0000000, !dbg !76
  br label %sw.epilog, !dbg !77, !wave.profile.block !78

sw.bb7:                                           ; preds = %if.end
  %call8 = call contract noundef float @_Z7refractff(float noundef %3, float noundef 1.500000e+00) #3, !dbg !79
  br label %sw.epilog, !dbg !80, !wave.profile.block !81

for.cond:                                         ; preds = %for.body, %if.end
  %result.0 = phi float [ %add19, %for.body ], [ 0.000000e+00, %if.end ], !dbg !82
  %octave.0 = phi i32 [ %inc, %for.body ], [ 1, %if.end ], !dbg !83
  %cmp10 = icmp samesign ult i32 %octave.0, 25, !dbg !84
  br i1 %cmp10, label %for.body, label %sw.epilog, !dbg !85, !prof !86, !wave.profile.block !87

for.body:                                         ; preds = %for.cond
  %conv = uitofp nneg i32 %octave.0 to float, !dbg !88
  %mul11 = fmul contract float %3, %conv, !dbg !89
  %conv12 = fptosi float %mul11 to i32, !dbg !90
  %conv13 = sitofp i32 %conv12 to float, !dbg !91
  %sub = fsub contract float %mul11, %conv13, !dbg !92
  %mul14 = fmul contract float %sub, %sub, !dbg !93
  %mul15 = fmul contract float %sub, 2.000000e+00, !dbg !94
  %sub16 = fsub contract float 3.000000e+00, %mul15, !dbg !95
  %mul17 = fmul contract float %mul14, %sub16, !dbg !96
  %div = fdiv contract float %mul17, %conv, !dbg !97
  %add19 = fadd contract float %result.0, %div, !dbg !98
  %inc = add nuw nsw i32 %octave.0, 1, !dbg !99
  br label %for.cond, !dbg !85, !llvm.loop !100, !wave.profile.block !103

sw.default:                                       ; preds = %if.end
  store float -1.000000e+00, ptr %colour, align 4, !dbg !104, !tbaa !63
  br label %cleanup26, !dbg !105, !wave.profile.block !106

sw.epilog:                                        ; preds = %for.cond, %sw.bb7, %sw.bb5, %sw.bb, %if.end.sw.epilog_crit_edge
  %result.1 = phi float [ %mul4, %sw.bb ], [ %add, %sw.bb5 ], [ %call8, %sw.bb7 ], [ %result.0, %for.cond ], [ 1.000000e+01, %if.end.sw.epilog_crit_edge ], !dbg !82
  %cmp22 = fcmp contract ogt float %result.1, 1.000000e+00, !dbg !107
  %cond = select contract i1 %cmp22, float 1.000000e+00, float %result.1, !dbg !108, !prof !109
  %arrayidx24 = getelementptr inbounds float, ptr %colour, i64 %idxprom, !dbg !110
  store float %cond, ptr %arrayidx24, align 4, !dbg !111, !tbaa !63
  br label %cleanup26, !dbg !112, !wave.profile.block !113

cleanup26:                                        ; preds = %sw.epilog, %sw.default, %entry
  ret void, !dbg !112, !wave.profile.block !114
}

; Function Attrs: convergent mustprogress noinline nounwind
declare hidden fastcc noundef float @_ZL7scatterj(i32 noundef) unnamed_addr #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 2147483647) i32 @llvm.nvvm.read.ptx.sreg.ctaid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 1, 1025) i32 @llvm.nvvm.read.ptx.sreg.ntid.x() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

attributes #0 = { convergent mustprogress noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" }
attributes #1 = { convergent inlinehint mustprogress noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="sm_90" "target-features"="+ptx80,+sm_90" "uniform-work-group-size"="true" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6}
!llvm.ident = !{!35}
!llvm.errno.tbaa = !{!36}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "gallery.cu", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"wchar_size", i32 4}
!4 = !{i32 4, !"nvvm-reflect-ftz", i32 0}
!5 = !{i32 7, !"frame-pointer", i32 2}
!6 = !{i32 1, !"ProfileSummary", !7}
!7 = !{!8, !9, !10, !11, !12, !13, !14, !15, !16, !17}
!8 = !{!"ProfileFormat", !"InstrProf"}
!9 = !{!"TotalCount", i64 285083042}
!10 = !{!"MaxCount", i64 127164177}
!11 = !{!"MaxInternalCount", i64 126861027}
!12 = !{!"MaxFunctionCount", i64 127164177}
!13 = !{!"NumCounts", i64 45}
!14 = !{!"NumFunctions", i64 11}
!15 = !{!"IsPartialProfile", i64 0}
!16 = !{!"PartialProfileRatio", double 0.000000e+00}
!17 = !{!"DetailedSummary", !18}
!18 = !{!19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34}
!19 = !{i32 10000, i64 127164177, i32 1}
!20 = !{i32 100000, i64 127164177, i32 1}
!21 = !{i32 200000, i64 127164177, i32 1}
!22 = !{i32 300000, i64 127164177, i32 1}
!23 = !{i32 400000, i64 127164177, i32 1}
!24 = !{i32 500000, i64 126861027, i32 2}
!25 = !{i32 600000, i64 126861027, i32 2}
!26 = !{i32 700000, i64 126861027, i32 2}
!27 = !{i32 800000, i64 126861027, i32 2}
!28 = !{i32 900000, i64 8388608, i32 4}
!29 = !{i32 950000, i64 1293883, i32 5}
!30 = !{i32 990000, i64 500224, i32 16}
!31 = !{i32 999000, i64 75479, i32 28}
!32 = !{i32 999900, i64 18919, i32 33}
!33 = !{i32 999990, i64 1024, i32 39}
!34 = !{i32 999999, i64 1022, i32 40}
!35 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!36 = !{!37, !37, i64 0}
!37 = !{!"int", !38, i64 0}
!38 = !{!"omnipotent char", !39, i64 0}
!39 = !{!"Simple C++ TBAA"}
!40 = distinct !DISubprogram(name: "shade", scope: !1, file: !1, line: 138, type: !41, scopeLine: 138, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!41 = !DISubroutineType(types: !42)
!42 = !{}
!43 = !{!"function_entry_count", i64 500224}
!44 = distinct !{i64 2, i64 9052574739809028726, i64 15632, i64 15625, i64 7393, i64 15625, i64 15615, i64 15532, i64 363750, i64 349200, i64 0, i64 138310, i64 123885}
!45 = !DILocation(line: 66, column: 27, scope: !46, inlinedAt: !48)
!46 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !47, file: !47, line: 66, type: !41, scopeLine: 66, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!47 = !DIFile(filename: "clang/include/__clang_cuda_builtin_vars.h", directory: "")
!48 = distinct !DILocation(line: 4, column: 51, scope: !49, inlinedAt: !50)
!49 = distinct !DISubprogram(name: "global_id", scope: !1, file: !1, line: 4, type: !41, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!50 = distinct !DILocation(line: 139, column: 11, scope: !40)
!51 = !DILocation(line: 79, column: 27, scope: !52, inlinedAt: !53)
!52 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !47, file: !47, line: 79, type: !41, scopeLine: 79, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!53 = distinct !DILocation(line: 4, column: 64, scope: !49, inlinedAt: !50)
!54 = !DILocation(line: 4, column: 62, scope: !49, inlinedAt: !50)
!55 = !DILocation(line: 53, column: 27, scope: !56, inlinedAt: !57)
!56 = distinct !DISubprogram(name: "__fetch_builtin_x", scope: !47, file: !47, line: 53, type: !41, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!57 = distinct !DILocation(line: 4, column: 77, scope: !49, inlinedAt: !50)
!58 = !DILocation(line: 4, column: 75, scope: !49, inlinedAt: !50)
!59 = !DILocation(line: 140, column: 9, scope: !40)
!60 = !{!"branch_weights", i32 500000, i32 224}
!61 = !{i64 2, i64 9052574739809028726, i64 0, i64 1, i64 1, i64 10}
!62 = !DILocation(line: 142, column: 13, scope: !40)
!63 = !{!64, !64, i64 0}
!64 = !{!"float", !38, i64 0}
!65 = !DILocation(line: 143, column: 11, scope: !40)
!66 = !DILocation(line: 143, column: 3, scope: !40)
!67 = !{!"branch_weights", i32 0, i32 275054, i32 99815, i32 75187, i32 40009, i32 9935}
!68 = !{i64 2, i64 9052574739809028726, i64 1, i64 1, i64 8, i64 3, i64 4, i64 5, i64 6, i64 2}
!69 = !{i64 2, i64 9052574739809028726, i64 2, i64 1, i64 9}
!70 = !DILocation(line: 145, column: 28, scope: !40)
!71 = !DILocation(line: 145, column: 18, scope: !40)
!72 = !DILocation(line: 145, column: 16, scope: !40)
!73 = !DILocation(line: 146, column: 5, scope: !40)
!74 = !{i64 2, i64 9052574739809028726, i64 3, i64 1, i64 9}
!75 = !DILocation(line: 148, column: 19, scope: !40)
!76 = !DILocation(line: 148, column: 23, scope: !40)
!77 = !DILocation(line: 149, column: 5, scope: !40)
!78 = !{i64 2, i64 9052574739809028726, i64 4, i64 1, i64 9}
!79 = !DILocation(line: 151, column: 14, scope: !40)
!80 = !DILocation(line: 152, column: 5, scope: !40)
!81 = !{i64 2, i64 9052574739809028726, i64 5, i64 1, i64 9}
!82 = !DILocation(line: 0, scope: !40)
!83 = !DILocation(line: 155, scope: !40)
!84 = !DILocation(line: 155, column: 33, scope: !40)
!85 = !DILocation(line: 155, column: 5, scope: !40)
!86 = !{!"branch_weights", i32 960216, i32 40009}
!87 = !{i64 2, i64 9052574739809028726, i64 6, i64 1, i64 7, i64 9}
!88 = !DILocation(line: 156, column: 21, scope: !40)
!89 = !DILocation(line: 156, column: 19, scope: !40)
!90 = !DILocation(line: 157, column: 17, scope: !40)
!91 = !DILocation(line: 157, column: 12, scope: !40)
!92 = !DILocation(line: 157, column: 9, scope: !40)
!93 = !DILocation(line: 158, column: 19, scope: !40)
!94 = !DILocation(line: 158, column: 32, scope: !40)
!95 = !DILocation(line: 158, column: 28, scope: !40)
!96 = !DILocation(line: 158, column: 23, scope: !40)
!97 = !DILocation(line: 158, column: 37, scope: !40)
!98 = !DILocation(line: 158, column: 14, scope: !40)
!99 = !DILocation(line: 155, column: 40, scope: !40)
!100 = distinct !{!100, !85, !101, !102}
!101 = !DILocation(line: 159, column: 5, scope: !40)
!102 = !{!"llvm.loop.mustprogress"}
!103 = !{i64 2, i64 9052574739809028726, i64 7, i64 1, i64 6}
!104 = !DILocation(line: 165, column: 15, scope: !40)
!105 = !DILocation(line: 166, column: 5, scope: !40)
!106 = !{i64 2, i64 9052574739809028726, i64 8, i64 1, i64 10}
!107 = !DILocation(line: 168, column: 22, scope: !40)
!108 = !DILocation(line: 168, column: 15, scope: !40)
!109 = !{!"branch_weights", i32 47139, i32 452861}
!110 = !DILocation(line: 168, column: 3, scope: !40)
!111 = !DILocation(line: 168, column: 13, scope: !40)
!112 = !DILocation(line: 169, column: 1, scope: !40)
!113 = !{i64 2, i64 9052574739809028726, i64 9, i64 1, i64 10}
!114 = !{i64 2, i64 9052574739809028726, i64 10, i64 1}
