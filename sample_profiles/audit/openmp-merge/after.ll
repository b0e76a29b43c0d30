; ModuleID = 'before.ll'
source_filename = "smooth.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

@0 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 514, i32 0, i32 22, ptr @0 }, align 8
@heat = internal unnamed_addr global [1000 x float] zeroinitializer, align 16
@next = internal unnamed_addr global [1000 x float] zeroinitializer, align 16
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @0 }, align 8
@.str = private unnamed_addr constant [4 x i8] c"%f\0A\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @0 }, align 8

; Function Attrs: cold noinline nounwind uwtable
define dso_local void @smooth() local_unnamed_addr #0 !prof !48 {
entry:
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @2)
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @2, i32 0, ptr @smooth..omp_par)
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %entry.split.split

entry.split.split:                                ; preds = %omp.par.exit
  ret void
}

; Function Attrs: cold noinline nounwind uwtable
define internal void @smooth..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr) #0 {
omp.par.entry:
  %tid.addr.local = alloca i32, align 4
  %0 = load i32, ptr %tid.addr, align 4
  store i32 %0, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.par.entry
  br label %omp.par.merged

omp.par.merged:                                   ; preds = %omp.par.region
  call void (ptr, ptr, ...) @smooth.omp_outlined(ptr %tid.addr, ptr %zero.addr)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @2)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num)
  call void (ptr, ptr, ...) @smooth.omp_outlined.1(ptr %tid.addr, ptr %zero.addr)
  br label %entry.split

entry.split:                                      ; preds = %omp.par.merged
  br label %omp.par.region.split

omp.par.region.split:                             ; preds = %entry.split
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.par.region.split
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: alwaysinline norecurse nounwind uwtable
define internal void @smooth.omp_outlined(ptr noalias noundef readonly captures(none) %.global_tid., ptr noalias readnone captures(none) %.bound_tid.) #1 !prof !49 !PGOFuncName !50 {
entry:
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.lb) #3
  store i32 0, ptr %.omp.lb, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.ub) #3
  store i32 997, ptr %.omp.ub, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.stride) #3
  store i32 1, ptr %.omp.stride, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.is_last) #3
  store i32 0, ptr %.omp.is_last, align 4, !tbaa !44
  %0 = load i32, ptr %.global_tid., align 4, !tbaa !44
  call void @__kmpc_for_static_init_4(ptr nonnull @1, i32 %0, i32 34, ptr nonnull %.omp.is_last, ptr nonnull %.omp.lb, ptr nonnull %.omp.ub, ptr nonnull %.omp.stride, i32 1, i32 1)
  %1 = load i32, ptr %.omp.ub, align 4, !tbaa !44
  %cond = call i32 @llvm.smin.i32(i32 %1, i32 997)
  store i32 %cond, ptr %.omp.ub, align 4, !tbaa !44
  %2 = load i32, ptr %.omp.lb, align 4, !tbaa !44
  %cmp1.not17 = icmp sgt i32 %2, %cond
  br i1 %cmp1.not17, label %omp.loop.exit, label %omp.inner.for.body.preheader, !prof !51

omp.inner.for.body.preheader:                     ; preds = %entry
  %3 = sext i32 %2 to i64
  %4 = add nsw i32 %cond, 1
  %wide.trip.count = sext i32 %4 to i64
  br label %omp.inner.for.body

omp.inner.for.body:                               ; preds = %omp.inner.for.body, %omp.inner.for.body.preheader
  %indvars.iv = phi i64 [ %3, %omp.inner.for.body.preheader ], [ %indvars.iv.next, %omp.inner.for.body ]
  %indvars.iv.next = add nsw i64 %indvars.iv, 1
  %arrayidx = getelementptr inbounds float, ptr @heat, i64 %indvars.iv
  %5 = load float, ptr %arrayidx, align 4, !tbaa !52
  %arrayidx3 = getelementptr inbounds float, ptr @heat, i64 %indvars.iv.next
  %6 = load float, ptr %arrayidx3, align 4, !tbaa !52
  %add4 = fadd float %5, %6
  %arrayidx7 = getelementptr i8, ptr %arrayidx, i64 8
  %7 = load float, ptr %arrayidx7, align 4, !tbaa !52
  %add8 = fadd float %add4, %7
  %div = fdiv float %add8, 3.000000e+00
  %arrayidx10 = getelementptr inbounds float, ptr @next, i64 %indvars.iv.next
  store float %div, ptr %arrayidx10, align 4, !tbaa !52
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %omp.loop.exit, label %omp.inner.for.body, !prof !54

omp.loop.exit:                                    ; preds = %omp.inner.for.body, %entry
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %0)
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.is_last) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.stride) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.ub) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.lb) #3
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) local_unnamed_addr #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) local_unnamed_addr #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: nounwind
declare !callback !55 void @__kmpc_fork_call(ptr, i32, ptr, ...) local_unnamed_addr #3

; Function Attrs: alwaysinline norecurse nounwind uwtable
define internal void @smooth.omp_outlined.1(ptr noalias noundef readonly captures(none) %.global_tid., ptr noalias readnone captures(none) %.bound_tid.) #1 !prof !49 !PGOFuncName !57 {
entry:
  %.omp.lb = alloca i32, align 4
  %.omp.ub = alloca i32, align 4
  %.omp.stride = alloca i32, align 4
  %.omp.is_last = alloca i32, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.lb) #3
  store i32 0, ptr %.omp.lb, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.ub) #3
  store i32 997, ptr %.omp.ub, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.stride) #3
  store i32 1, ptr %.omp.stride, align 4, !tbaa !44
  call void @llvm.lifetime.start.p0(ptr nonnull %.omp.is_last) #3
  store i32 0, ptr %.omp.is_last, align 4, !tbaa !44
  %0 = load i32, ptr %.global_tid., align 4, !tbaa !44
  call void @__kmpc_for_static_init_4(ptr nonnull @1, i32 %0, i32 34, ptr nonnull %.omp.is_last, ptr nonnull %.omp.lb, ptr nonnull %.omp.ub, ptr nonnull %.omp.stride, i32 1, i32 1)
  %1 = load i32, ptr %.omp.ub, align 4, !tbaa !44
  %cond = call i32 @llvm.smin.i32(i32 %1, i32 997)
  store i32 %cond, ptr %.omp.ub, align 4, !tbaa !44
  %2 = load i32, ptr %.omp.lb, align 4, !tbaa !44
  %cmp1.not8 = icmp sgt i32 %2, %cond
  br i1 %cmp1.not8, label %omp.loop.exit, label %omp.inner.for.body.preheader, !prof !51

omp.inner.for.body.preheader:                     ; preds = %entry
  %3 = sext i32 %2 to i64
  %4 = shl nsw i64 %3, 2
  %5 = add nsw i64 %4, 4
  %scevgep = getelementptr i8, ptr @heat, i64 %5
  %scevgep10 = getelementptr i8, ptr @next, i64 %5
  %6 = sub i32 %cond, %2
  %7 = zext i32 %6 to i64
  %8 = shl nuw nsw i64 %7, 2
  %9 = add nuw nsw i64 %8, 4
  call void @llvm.memcpy.p0.p0.i64(ptr noundef nonnull align 4 dereferenceable(1) %scevgep, ptr noundef nonnull align 4 dereferenceable(1) %scevgep10, i64 %9, i1 false), !tbaa !52
  br label %omp.loop.exit

omp.loop.exit:                                    ; preds = %omp.inner.for.body.preheader, %entry
  call void @__kmpc_for_static_fini(ptr nonnull @1, i32 %0)
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.is_last) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.stride) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.ub) #3
  call void @llvm.lifetime.end.p0(ptr nonnull %.omp.lb) #3
  ret void
}

; Function Attrs: cold noinline nounwind uwtable
define dso_local noundef i32 @main() local_unnamed_addr #0 !prof !58 {
entry:
  store float 1.000000e+02, ptr getelementptr inbounds nuw (i8, ptr @heat, i64 2000), align 16, !tbaa !52
  br label %for.body

for.cond.cleanup:                                 ; preds = %for.body
  %0 = load float, ptr getelementptr inbounds nuw (i8, ptr @heat, i64 2000), align 16, !tbaa !52
  %conv = fpext float %0 to double
  %call = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, double noundef %conv)
  ret i32 0

for.body:                                         ; preds = %for.body, %entry
  %step.02 = phi i32 [ 0, %entry ], [ %inc, %for.body ]
  tail call void @smooth()
  %inc = add nuw nsw i32 %step.02, 1
  %exitcond.not = icmp eq i32 %inc, 50
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !prof !59, !llvm.loop !60
}

; Function Attrs: nofree nounwind
declare noundef i32 @printf(ptr noundef readonly captures(none), ...) local_unnamed_addr #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #7

attributes #0 = { cold noinline nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { alwaysinline norecurse nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }
attributes #4 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { convergent nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4, !5, !34}
!llvm.ident = !{!43}
!llvm.errno.tbaa = !{!44}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"openmp", i32 51}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"PIE Level", i32 2}
!4 = !{i32 7, !"uwtable", i32 2}
!5 = !{i32 1, !"ProfileSummary", !6}
!6 = !{!7, !8, !9, !10, !11, !12, !13, !14, !15, !16}
!7 = !{!"ProfileFormat", !"InstrProf"}
!8 = !{!"TotalCount", i64 100301}
!9 = !{!"MaxCount", i64 49900}
!10 = !{!"MaxInternalCount", i64 200}
!11 = !{!"MaxFunctionCount", i64 49900}
!12 = !{!"NumCounts", i64 7}
!13 = !{!"NumFunctions", i64 4}
!14 = !{!"IsPartialProfile", i64 0}
!15 = !{!"PartialProfileRatio", double 0.000000e+00}
!16 = !{!"DetailedSummary", !17}
!17 = !{!18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33}
!18 = !{i32 10000, i64 49900, i32 2}
!19 = !{i32 100000, i64 49900, i32 2}
!20 = !{i32 200000, i64 49900, i32 2}
!21 = !{i32 300000, i64 49900, i32 2}
!22 = !{i32 400000, i64 49900, i32 2}
!23 = !{i32 500000, i64 49900, i32 2}
!24 = !{i32 600000, i64 49900, i32 2}
!25 = !{i32 700000, i64 49900, i32 2}
!26 = !{i32 800000, i64 49900, i32 2}
!27 = !{i32 900000, i64 49900, i32 2}
!28 = !{i32 950000, i64 49900, i32 2}
!29 = !{i32 990000, i64 49900, i32 2}
!30 = !{i32 999000, i64 200, i32 4}
!31 = !{i32 999900, i64 50, i32 6}
!32 = !{i32 999990, i64 50, i32 6}
!33 = !{i32 999999, i64 50, i32 6}
!34 = !{i32 5, !"CG Profile", !35}
!35 = distinct !{!36, !37, !38, !39, !40, !41, !42}
!36 = !{ptr @smooth, ptr @__kmpc_fork_call, i64 100}
!37 = !{ptr @smooth.omp_outlined, ptr @__kmpc_for_static_init_4, i64 200}
!38 = !{ptr @smooth.omp_outlined, ptr @__kmpc_for_static_fini, i64 200}
!39 = !{ptr @smooth.omp_outlined.1, ptr @__kmpc_for_static_init_4, i64 200}
!40 = !{ptr @smooth.omp_outlined.1, ptr @__kmpc_for_static_fini, i64 200}
!41 = !{ptr @main, ptr @printf, i64 1}
!42 = !{ptr @main, ptr @smooth, i64 50}
!43 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!44 = !{!45, !45, i64 0}
!45 = !{!"int", !46, i64 0}
!46 = !{!"omnipotent char", !47, i64 0}
!47 = !{!"Simple C/C++ TBAA"}
!48 = !{!"function_entry_count", i64 50}
!49 = !{!"function_entry_count", i64 200}
!50 = !{!"smooth.c;smooth.omp_outlined"}
!51 = !{!"branch_weights", i32 1, i32 199}
!52 = !{!53, !53, i64 0}
!53 = !{!"float", !46, i64 0}
!54 = !{!"branch_weights", i32 199, i32 49701}
!55 = !{!56}
!56 = !{i64 2, i64 -1, i64 -1, i1 true}
!57 = !{!"smooth.c;smooth.omp_outlined.1"}
!58 = !{!"function_entry_count", i64 1}
!59 = !{!"branch_weights", i32 1, i32 49}
!60 = distinct !{!60, !61, !62}
!61 = !{!"llvm.loop.mustprogress"}
!62 = !{!"llvm.loop.unroll.disable"}
